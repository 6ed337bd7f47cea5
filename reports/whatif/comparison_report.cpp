#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <iterator>

#include "models/base/words.h"
#include "reports/common/figures_text.h"
#include "reports/common/json.h"
#include "reports/common/table.h"
#include "reports/whatif/formats.h"

namespace drydraw::whatif {

namespace {

constexpr std::size_t kChangesShown = 8;

Table::Cell change_cell(const std::string& before, const std::string& after, bool is_worse) {
  if (before == after) return {after, Ink::Dim};
  return {before + " -> " + after, is_worse ? Ink::Red : Ink::Green};
}

Table::Cell change_cell(Metric metric, const ScreenChange& change) {
  const auto text = row_of(metric).has_range ? amount_text : short_amount_text;
  const Step step = delta_between(change.before, change.after)[metric];
  Table::Cell cell = change_cell(text(metric, change.before), text(metric, change.after), step.is_worse());
  if (step.trend == Trend::Unknown) cell.ink = Ink::Plain;
  return cell;
}

Table figure_table(const std::vector<Comparison>& comparisons) {
  std::vector<Table::Column> columns{{comparisons.front().before.file}};
  for (const Comparison& comparison : comparisons)
    columns.push_back({comparison.name.empty() ? "Before -> after" : comparison.name, true});
  Table table(columns);
  const auto add = [&](std::string_view title, const std::function<Table::Cell(const Comparison&)>& cell) {
    std::vector<Table::Cell> cells{std::string(title)};
    std::ranges::transform(comparisons, std::back_inserter(cells), cell);
    table.add(std::move(cells));
  };
  const auto counts = [](int before, int after) {
    return change_cell(with_commas(before), with_commas(after), after > before);
  };
  for (const MetricRow& metric : metrics()) {
    if (comparisons.front().before[metric.id].measured())
      add(metric.title, [&](const Comparison& one) { return change_cell(metric.id, one); });
  }
  add("Graphics",
      [&](const Comparison& one) { return counts(one.before.details.graphics, one.after.details.graphics); });
  add("Unknowns", [&](const Comparison& one) { return counts(one.before.unknowns, one.after.unknowns); });
  return table;
}

Table others_table(const Comparison& comparison) {
  Table table({{"Also changes"}, {"Draw calls", true}, {"Textures", true}});
  for (const ScreenChange& other : comparison.others)
    table.add({other.before.file, change_cell(Metric::DrawCalls, other), change_cell(Metric::TextureBytes, other)});
  return table;
}

std::vector<std::string> call_changes(const Comparison& comparison) {
  std::vector<std::string> lines;
  for (const CallChange& change : comparison.merged)
    lines.push_back(fmt::format("Draw calls {} merged into {}: {}", fmt::join(change.before, ", "),
                                change.after.front(), listed(change.examples, 2)));
  for (const CallChange& change : comparison.split)
    lines.push_back(fmt::format("Draw call {} split into {}: {}", change.before.front(), fmt::join(change.after, ", "),
                                listed(change.examples, 2)));
  if (const std::size_t count = lines.size(); count > kChangesShown) {
    lines.resize(kChangesShown);
    lines.push_back(fmt::format("... and {} more; --format json lists them all", count - kChangesShown));
  }
  return lines;
}

Json call_changes_json(const std::vector<CallChange>& changes) {
  Json list = Json::array();
  for (const CallChange& change : changes)
    list.push_back({{"before", change.before}, {"after", change.after}, {"examples", change.examples}});
  return list;
}

}  // namespace

std::string comparison_text(const std::vector<Comparison>& comparisons, const Terminal& terminal) {
  std::string text = figure_table(comparisons).text(terminal);
  for (const Comparison& comparison : comparisons) {
    std::string details;
    for (const std::string& line : call_changes(comparison)) details += printable(line) + '\n';
    if (!comparison.others.empty()) details += (details.empty() ? "" : "\n") + others_table(comparison).text(terminal);
    if (!details.empty())
      text += '\n' + (comparisons.size() > 1 ? terminal.paint(Ink::Bold, comparison.name) + '\n' : "") + details;
  }
  return text;
}

std::string comparison_markdown(const std::vector<Comparison>& comparisons) {
  std::string text = figure_table(comparisons).markdown();
  for (const Comparison& comparison : comparisons) {
    std::string details;
    for (const std::string& line : call_changes(comparison)) details += "- " + markdown_text(line) + '\n';
    if (!comparison.others.empty()) details += '\n' + others_table(comparison).markdown();
    if (!details.empty())
      text += '\n' + (comparisons.size() > 1 ? "### " + markdown_text(comparison.name) + "\n\n" : "") + details;
  }
  return text;
}

std::string comparison_json(const std::vector<Comparison>& comparisons) {
  Json result{{"schema", kJsonSchema},
              {"before", json_of(comparisons.front().before)},
              {"after", json_of(comparisons.front().after)},
              {"experiments", Json::array()}};
  for (const Comparison& comparison : comparisons) {
    Json others = Json::array();
    for (const ScreenChange& other : comparison.others)
      others.push_back(
          {{"file", other.before.file}, {"before", json_of(other.before)}, {"after", json_of(other.after)}});
    const Device& device = comparison.device;
    result["experiments"].push_back({{"name", comparison.name},
                                     {"device", device.name},
                                     {"resolution", {device.resolution.width, device.resolution.height}},
                                     {"edits", json_of(comparison.edits)},
                                     {"before", json_of(comparison.before)},
                                     {"after", json_of(comparison.after)},
                                     {"merged", call_changes_json(comparison.merged)},
                                     {"split", call_changes_json(comparison.split)},
                                     {"other_screens", others}});
  }
  return json_text(result);
}

}  // namespace drydraw::whatif
