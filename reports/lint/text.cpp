#include <fmt/format.h>

#include "models/base/words.h"
#include "reports/common/findings_text.h"
#include "reports/lint/formats.h"
#include "reports/lint/wording.h"

namespace drydraw::lint {

namespace {

constexpr std::size_t kChangesShown = 10;
/// So that one shared button does not crowd out everything else.
constexpr std::size_t kScreensPerCause = 3;

using CauseGroup = std::vector<const LintFinding*>;

/// In rank order. Advice waits for `--all`: a hook that chatters gets switched off.
std::vector<CauseGroup> group_by_change(const LintResult& result, bool all) {
  std::vector<CauseGroup> groups;
  std::map<std::pair<std::string_view, rules::Level>, std::size_t> places;
  for (const LintFinding& finding : result.findings) {
    if (!all && finding.level <= rules::Level::Advice) continue;
    const auto [place, is_new] = places.try_emplace({finding.change, finding.level}, groups.size());
    (is_new || finding.change.empty() ? groups.emplace_back() : groups[place->second]).push_back(&finding);
  }
  return groups;
}

rules::Finding with_device(const LintFinding& finding) {
  rules::Finding shown = finding;
  if (!finding.device.empty()) shown.message = fmt::format("On {}: {}", finding.device, finding.message);
  return shown;
}

std::string group_text(const CauseGroup& group, std::size_t shown, const Terminal& terminal) {
  const LintFinding& first = *group.front();
  if (first.change.empty()) return finding_text(with_device(first), terminal);
  std::string text = fmt::format(
      "{}: {}\n",
      terminal.paint(first.level == rules::Level::Error ? Ink::Red : Ink::Yellow, rules::to_text(first.level)),
      terminal.paint(Ink::Bold, first.change));
  for (std::size_t index = 0; index < shown; ++index) {
    const LintFinding& finding = *group[index];
    text += fmt::format("  {}: {} {}\n", printable(screen_label(finding.file, finding.device)),
                        printable(finding.message), terminal.paint(Ink::Dim, '[' + finding.rule + ']'));
    if (!finding.suggestion.empty())
      text += fmt::format("    {} {}\n", terminal.paint(Ink::Green, "Try:"), printable(finding.suggestion));
  }

  return text;
}

std::string comparison_text(const LintResult& result, const Terminal& terminal, bool all) {
  std::string text;
  std::size_t shown = 0;
  for (const CauseGroup& group : group_by_change(result, all)) {
    const std::size_t count = all ? group.size() : std::min({group.size(), kScreensPerCause, kChangesShown - shown});
    if (count > 0) text += group_text(group, count, terminal);
    shown += count;
  }
  const std::string rest = shown == result.findings.size()
                               ? ""
                               : fmt::format("; {} not shown (--all)", with_commas(std::ssize(result.findings) -
                                                                                   static_cast<std::int64_t>(shown)));
  return fmt::format("{}drydraw: {}{}.\n", text, lint_summary(result), rest);
}

}  // namespace

std::string lint_text(const LintResult& result, const Terminal& terminal, bool all) {
  if (result.compared) return comparison_text(result, terminal, all);
  std::vector<rules::Finding> findings;
  std::ranges::transform(result.findings, std::back_inserter(findings), with_device);
  return findings_text(findings, terminal, all, lint_summary(result));
}

}  // namespace drydraw::lint
