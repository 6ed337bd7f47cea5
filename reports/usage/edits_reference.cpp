#include <fmt/format.h>

#include "models/edits/edit_kinds.h"
#include "reports/usage/formats.h"

namespace drydraw::usage {

std::string edits_markdown() {
  std::string page =
      "# Edits\n\n"
      "An edit is one entry of a YAML list. When only its first argument is given, it may be written bare:\n"
      "`hide: Shop/Loading`. Arguments in bold are required. [What-if experiments](what-if.md) explains paths.\n\n"
      "`drydraw schema --format markdown` writes this page.\n";
  for (const EditKind& kind : edit_kinds()) {
    page += fmt::format("\n## {}\n\n{}\n\n", kind.name, kind.help);
    for (const EditParameter& parameter : kind.parameters) {
      const std::string choices =
          parameter.choices.empty() ? "" : fmt::format(" One of `{}`.", fmt::join(parameter.choices, "`, `"));
      page += fmt::format("- {0}`{1}`{0}: {2}{3}\n", parameter.required ? "**" : "", parameter.name, parameter.help,
                          choices);
    }
  }
  return page;
}

}  // namespace drydraw::usage
