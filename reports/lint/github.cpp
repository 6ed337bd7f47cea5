#include <fmt/core.h>

#include "reports/lint/formats.h"
#include "reports/lint/wording.h"

namespace drydraw::lint {

namespace {

/// As the Actions toolkit does, so that a name cannot end a command and start another.
std::string command_escaped(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : printable_lines(text))
    escaped += special.find(letter) == std::string_view::npos ? std::string(1, letter)
                                                              : fmt::format("%{:02X}", static_cast<int>(letter));
  return escaped;
}

std::string annotation(rules::Level level, const HostPlace& place, std::string_view title, std::string_view message) {
  constexpr std::string_view kInProperty = "%\r\n:,";
  const std::string_view command = level == rules::Level::Error     ? "error"
                                   : level == rules::Level::Warning ? "warning"
                                                                    : "notice";
  return fmt::format("::{} file={},line={},title={}::{}\n", command, command_escaped(place.path, kInProperty),
                     place.line, command_escaped(title, kInProperty), command_escaped(message, "%\r\n"));
}

}  // namespace

std::string lint_github(const LintResult& result) {
  std::string text;
  for (const LintFinding& finding : result.findings)
    text += annotation(finding.level, host_place(result, finding), "drydraw " + finding.rule, full_message(finding));
  return fmt::format("{}drydraw: {}.\n", text, lint_summary(result));
}

}  // namespace drydraw::lint
