#include "reports/common/findings_text.h"

#include <fmt/format.h>

#include "models/base/file_names.h"
#include "models/base/words.h"

namespace drydraw {

namespace {

constexpr std::size_t kFindingsShown = 7;
/// So that one kind of problem does not crowd out the others.
constexpr int kShownPerRule = 2;

Ink level_ink(rules::Level level) {
  if (level == rules::Level::Error) return Ink::Red;
  return level == rules::Level::Warning ? Ink::Yellow : Ink::Dim;
}

std::vector<const rules::Finding*> first_screenful(const std::vector<rules::Finding>& findings) {
  std::vector<const rules::Finding*> shown;
  std::map<std::string_view, int> by_rule;
  const auto has_room = [&] { return shown.size() < kFindingsShown; };
  for (const rules::Finding& finding : findings) {
    if (has_room() && finding.level > rules::Level::Advice && by_rule[finding.rule]++ < kShownPerRule)
      shown.push_back(&finding);
  }
  for (const rules::Finding& finding : findings) {
    if (has_room() && std::ranges::find(shown, &finding) == shown.end()) shown.push_back(&finding);
  }
  std::ranges::sort(shown);
  return shown;
}

}  // namespace

std::string saving_text(const Saving& saving) {
  std::vector<std::string> gains;
  std::vector<std::string> losses;
  for (const MetricRow& metric : metrics()) {
    if (const std::int64_t gain = saving[metric.id]; gain != 0)
      (gain > 0 ? gains : losses).push_back(metric.words(std::abs(gain)));
  }
  std::vector<std::string> parts;
  if (!gains.empty()) parts.push_back("saves " + listed(gains, gains.size()));
  if (!losses.empty()) parts.push_back("costs " + listed(losses, losses.size()));
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string finding_text(const rules::Finding& finding, const Terminal& terminal) {
  const std::string place =
      finding.cause_file + (finding.cause.line > 0 ? ':' + std::to_string(finding.cause.line) : "");
  std::string text = fmt::format("{}: {} {}\n  {}\n", terminal.paint(Ink::Bold, place),
                                 terminal.paint(level_ink(finding.level), rules::to_text(finding.level)),
                                 terminal.paint(Ink::Dim, '[' + finding.rule + ']'), printable(finding.message));
  std::string where = finding.file == finding.cause_file ? "" : std::string(file_name(finding.file));
  if (!finding.path.empty()) where += (where.empty() ? "" : " > ") + finding.path;
  if (!finding.also_affects.empty())
    where += " (and " + counted(static_cast<std::int64_t>(finding.also_affects.size()), "other screen") + ')';
  const std::string saving = saving_text(finding.saving);
  if (saving.empty() && where.empty()) return text;
  text += "  ";
  if (!saving.empty()) text += terminal.paint(Ink::Green, saving) + (where.empty() ? "" : " ");
  if (!where.empty()) text += terminal.paint(Ink::Dim, "at " + std::string(trimmed(where)));
  return text + '\n';
}

std::string tally_text(const std::vector<rules::Finding>& findings) {
  std::vector<std::string> parts;
  const auto add = [&](rules::Level level, std::string_view noun, std::string_view ending) {
    if (const auto count = std::ranges::count(findings, level, &rules::Finding::level); count > 0)
      parts.push_back(counted(count, noun) + std::string(ending));
  };
  add(rules::Level::Error, "error", "");
  add(rules::Level::Warning, "warning", "");
  add(rules::Level::Advice, "note", " of advice");
  return parts.empty() ? "No findings" : listed(parts);
}

std::string findings_text(const std::vector<rules::Finding>& findings, const Terminal& terminal, bool all,
                          const std::string& summary) {
  std::string text;
  if (all || findings.size() <= kFindingsShown) {
    for (const rules::Finding& finding : findings) text += finding_text(finding, terminal);
    return text + summary + ".\n";
  }
  for (const rules::Finding* finding : first_screenful(findings)) text += finding_text(*finding, terminal);
  return text + fmt::format("{}; {} not shown (--all).\n", summary,
                            with_commas(static_cast<std::int64_t>(findings.size() - kFindingsShown)));
}

}  // namespace drydraw
