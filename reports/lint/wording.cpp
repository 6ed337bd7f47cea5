#include "reports/lint/wording.h"

#include <fmt/format.h>

#include <filesystem>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "reports/common/findings_text.h"

namespace drydraw::lint {

std::string screen_label(std::string_view file, std::string_view device) {
  return fmt::format("{}{}{}", file_name(file), device.empty() ? "" : " on ", device);
}

std::string full_message(const LintFinding& finding) {
  std::string text = fmt::format("{}{}{}: {}", screen_label(finding.file, finding.device),
                                 finding.path.empty() ? "" : " > ", finding.path, finding.message);
  if (!finding.change.empty()) text += "\nCause: " + finding.change;
  if (!finding.suggestion.empty())
    text += "\nTry: " + finding.suggestion;
  else if (const std::string saving = saving_text(finding.saving); !saving.empty())
    text += "\nDoing so " + saving + '.';
  if (!finding.also_affects.empty()) text += "\nAlso in " + listed(finding.also_affects) + '.';
  return text;
}

std::string lint_summary(const LintResult& result) {
  std::set<std::string_view> screens;
  std::set<std::string_view> scenes;
  for (const LintedScreen& screen : result.screens) (screen.has_ui() ? screens : scenes).insert(screen.file);
  if (result.compared && result.screens.empty() && result.findings.empty() && result.unreadable.empty())
    return "No screen is affected";
  const std::string tally = tally_text({result.findings.begin(), result.findings.end()});
  std::string text =
      fmt::format("{} in {}", result.compared && result.findings.empty() ? "Nothing new or worse" : tally,
                  counted(std::ssize(screens), result.compared ? "affected screen" : "screen"));
  if (!scenes.empty()) text += " and " + counted(std::ssize(scenes), "scene") + " without UI";
  if (!result.unreadable.empty()) text += "; " + counted(std::ssize(result.unreadable), "file") + " could not be read";
  if (result.suppressed > 0) text += fmt::format("; {} suppressed", with_commas(result.suppressed));
  if (result.accepted > 0) text += fmt::format("; {} in the baseline", with_commas(result.accepted));
  if (result.stale_entries > 0)
    text +=
        fmt::format("; {} fixed since the baseline (`drydraw baseline` drops them)", with_commas(result.stale_entries));
  return text;
}

HostPlace host_place(const LintResult& result, const LintFinding& finding) {
  // A declared screen has no file of its own, and neither has a texture that Unity makes.
  const auto is_file = [](std::string_view name) {
    return contains(name, "/") || name.ends_with(".yaml") || name.ends_with(".xml");
  };
  const bool at_cause = is_file(finding.cause_file);
  const std::string path = result.prefix + (at_cause                ? finding.cause_file
                                            : is_file(finding.file) ? finding.file
                                                                    : "drydraw.yaml");
  const std::u8string normal =
      std::filesystem::path(std::u8string(path.begin(), path.end())).lexically_normal().generic_u8string();
  return {{normal.begin(), normal.end()}, at_cause ? std::max(finding.cause.line, 1) : 1};
}

}  // namespace drydraw::lint
