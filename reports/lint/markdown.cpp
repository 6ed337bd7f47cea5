#include <fmt/format.h>

#include "models/base/words.h"
#include "models/rules/rule.h"
#include "reports/common/figures_text.h"
#include "reports/common/table.h"
#include "reports/lint/formats.h"
#include "reports/lint/wording.h"

namespace drydraw::lint {

namespace {

/// Keeps the summary inside the 65,536 characters of a GitHub comment.
constexpr std::size_t kMarkdownFindings = 30;
constexpr std::size_t kMarkdownScreens = 200;

std::vector<std::string> figure_cells(const std::optional<Figures>& figures) {
  std::vector<std::string> cells;
  for (const MetricRow& metric : metrics()) {
    if (metric.total != MetricRow::Total::None) cells.push_back(figures ? short_amount_text(metric.id, *figures) : "");
  }
  return cells;
}

std::vector<Table::Cell> screen_row(const LintedScreen& screen, bool compared) {
  const std::string_view state = !screen.after ? " (deleted)" : compared && !screen.before ? " (new)" : "";
  std::vector<Table::Cell> row{
      fmt::format("{}{}{}{}", screen.file, screen.device.empty() ? "" : " on ", screen.device, state)};
  const std::vector<std::string> before = figure_cells(screen.before);
  const std::vector<std::string> after = figure_cells(screen.after);
  for (std::size_t index = 0; index < after.size(); ++index) {
    const bool both = screen.before && screen.after && before[index] != after[index];
    row.emplace_back(both ? before[index] + " → " + after[index] : (screen.after ? after : before)[index]);
  }
  return row;
}

std::string left_out_note(std::size_t count, std::size_t most, std::string_view noun) {
  return count <= most ? ""
                       : fmt::format("\n{} left out; `--format json` has all.\n",
                                     counted(static_cast<std::int64_t>(count - most), noun));
}

std::string screens_markdown(const LintResult& result) {
  const auto calls = [](const std::optional<Figures>& figures) { return figures ? figures->draw_calls() : 0; };
  struct Ranked {
    const LintedScreen* screen;
    bool differs;
    std::int64_t more_calls;
  };
  std::vector<Ranked> screens;
  for (const LintedScreen& screen : result.screens)
    screens.push_back({&screen, figure_cells(screen.before) != figure_cells(screen.after),
                       calls(screen.after) - calls(screen.before)});
  std::ranges::stable_sort(screens, std::greater{},
                           [](const Ranked& row) { return std::pair(row.differs, row.more_calls); });
  Table table({{"Screen"}});
  for (const MetricRow& metric : metrics()) {
    if (metric.total != MetricRow::Total::None) table.add_column({std::string(metric.heading), true});
  }
  for (std::size_t index = 0; index < std::min(screens.size(), kMarkdownScreens); ++index)
    table.add(screen_row(*screens[index].screen, result.compared));
  return table.empty() ? "" : '\n' + table.markdown() + left_out_note(screens.size(), kMarkdownScreens, "screen");
}

std::string finding_markdown(const LintFinding& finding) {
  std::string text = fmt::format("- **{}** `{}`", rules::to_text(finding.level), finding.rule);
  const std::string message = full_message(finding);
  for (std::size_t start = 0; start < message.size();) {
    const std::size_t end = std::min(message.find('\n', start), message.size());
    text += fmt::format("{}{}\n", start == 0 ? " " : "  - ",
                        markdown_text(std::string_view(message).substr(start, end - start)));
    start = end + 1;
  }
  return text;
}

}  // namespace

std::string lint_markdown(const LintResult& result) {
  std::string text =
      fmt::format("### drydraw: {}\n\n{}.\n", result.blocks() ? "failed" : "passed", lint_summary(result));
  if (!result.findings.empty()) text += '\n';
  for (std::size_t index = 0; index < std::min(result.findings.size(), kMarkdownFindings); ++index)
    text += finding_markdown(result.findings[index]);
  text += left_out_note(result.findings.size(), kMarkdownFindings, "finding") + screens_markdown(result);
  std::vector<std::string> unread;
  for (const Problem& problem : result.problems) unread.push_back(problem.file);
  return unread.empty() ? text
                        : fmt::format("{}\nCould not be read in full: {}.\n", text, markdown_text(listed(unread)));
}

}  // namespace drydraw::lint
