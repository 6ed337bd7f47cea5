#include "reports/whatif/comparison_report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "models/base/words.h"
#include "reports/common/figures_text.h"
#include "reports/common/json.h"
#include "reports/common/table.h"

namespace drydraw {

namespace {

constexpr std::size_t kChangesShown = 8;

struct FigureRow {
  std::string_view title;
  std::int64_t (*value)(const Figures&);
  /// Null for a plain count.
  std::string (*text)(const Figures&);
};

constexpr std::array<FigureRow, 7> kFigureRows{
    {{"Draw calls", [](const Figures& f) -> std::int64_t { return f.draw_calls.guess; },
      [](const Figures& f) { return range_text(f.draw_calls); }},
     {"Vertices", [](const Figures& f) { return f.vertices; }, nullptr},
     {"Rebuilt each frame", [](const Figures& f) { return f.rebuild_vertices; }, nullptr},
     {"GameObjects", [](const Figures& f) -> std::int64_t { return f.game_objects; }, nullptr},
     {"Graphics", [](const Figures& f) -> std::int64_t { return f.graphics; }, nullptr},
     {"Textures", [](const Figures& f) { return f.known_texture_bytes.count; }, texture_text},
     {"Unknowns", [](const Figures& f) -> std::int64_t { return std::ssize(f.unknown); }, nullptr}}};

Table::Cell change_cell(const FigureRow& row, const ScreenChange& change) {
  const auto text = [&](const Figures& side) {
    return row.text == nullptr ? with_commas(row.value(side)) : row.text(side);
  };
  if (text(change.before) == text(change.after)) return {text(change.after), Ink::Dim};
  return {text(change.before) + " -> " + text(change.after),
          row.value(change.after) > row.value(change.before) ? Ink::Red : Ink::Green};
}

Table figure_table(const std::vector<Comparison>& comparisons) {
  std::vector<Table::Column> columns{{comparisons.front().before.file}};
  for (const Comparison& comparison : comparisons)
    columns.push_back({comparison.name.empty() ? "Before -> after" : comparison.name, true});
  Table table(columns);
  for (const FigureRow& row : kFigureRows) {
    std::vector<Table::Cell> cells{std::string(row.title)};
    for (const Comparison& comparison : comparisons) cells.push_back(change_cell(row, comparison));
    table.add(std::move(cells));
  }
  return table;
}

Table others_table(const Comparison& comparison) {
  Table table({{"Also changes"}, {"Draw calls", true}, {"Textures", true}});
  for (const ScreenChange& other : comparison.others)
    table.add({other.before.file, change_cell(kFigureRows[0], other), change_cell(kFigureRows[5], other)});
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

}  // namespace drydraw
