#include "reports/weekly/tables.h"

#include <fmt/format.h>

#include "models/base/words.h"
#include "models/figures/totals.h"
#include "reports/common/figures_text.h"
#include "reports/common/findings_text.h"

namespace drydraw::weekly {

namespace {

/// Cuts a list to `most`, and says how many were left out in a last row.
template <class Item, class MakeRow>
void add_rows(Table& table, const std::vector<Item>& items, std::size_t most, MakeRow row_of) {
  for (std::size_t index = 0; index < std::min(items.size(), most); ++index) table.add(row_of(items[index]));
  if (items.size() > most) table.add({rest_cell(items.size() - most)});
}

/// Red is kept for what `lint` blocks on.
Table::Cell difference_cell(Metric metric, const Step& step) {
  if (step.trend == Trend::Unknown) return {"?", Ink::Dim};
  return {difference_words(metric, step.change), step.change > 0 ? Ink::Yellow : Ink::Green};
}

Table metric_table(const std::string& first_title) {
  Table table({{first_title}});
  for (const MetricRow& metric : metrics()) table.add_column({std::string(metric.heading), true});
  return table;
}

}  // namespace

std::string report_subtitle(const Overview& overview) {
  const history::Snapshot& now = overview.now;
  return fmt::format("{} · {}{}", now.device, now.day(), now.commit.empty() ? "" : " · " + now.commit.substr(0, 8));
}

std::vector<html::Tile> total_tiles(const Overview& overview) {
  const Figures now = overview.now.totals();
  const Figures then = overview.start_of_week == nullptr ? now : overview.start_of_week->totals();
  std::vector<html::Tile> tiles = html::tiles_of(now, &then);
  const int unread = overview.now.unreadable_screens;
  for (html::Tile& tile : tiles) tile.note = unread > 0 ? "at least" : tile.note;
  tiles.front().note = unread > 0 ? "without " + counted(unread, "unread screen") : "all screens";
  const int screens = overview.now.coverage().screens;
  tiles.push_back({"Screens", screens, with_commas(screens), "with UI"});
  return tiles;
}

std::vector<std::string> week_sentences(const Overview& overview) {
  if (overview.start_of_week == nullptr)
    return {"There is no history for this device yet. Run drydraw history backfill --weeks 26 to build one from git."};
  const WeekChanges& changes = overview.changes;
  std::vector<std::string> sentences{fmt::format(
      "Since {}: {} worse, {} better, {} new, {} removed.", overview.start_of_week->day(),
      counted(std::ssize(changes.grown), "screen"), changes.improved, changes.added.size(), changes.removed)};
  if (changes.not_compared > 0)
    sentences.push_back(counted(changes.not_compared, "screen") +
                        " could not be compared, since one side could not read all that the other did.");
  for (const std::string& mark : history::marks_between(*overview.start_of_week, overview.now))
    sentences.push_back("Not a like-for-like comparison: " + mark + '.');
  return sentences;
}

std::string coverage_sentence(const Overview& overview) {
  const history::SnapshotCoverage coverage = overview.now.coverage();
  return fmt::format("Complete figures: {} of {}. Known sizes: {} of {}. Unreadable: {}.",
                     with_commas(coverage.screens - coverage.incomplete_screens), counted(coverage.screens, "screen"),
                     with_commas(coverage.textures - coverage.unknown_textures), counted(coverage.textures, "texture"),
                     counted(coverage.unreadable_screens, "screen"));
}

Table grown_table(const Overview& overview, std::size_t most) {
  Table table = metric_table("Got worse");
  table.add_column({"Because of"});
  add_rows(table, overview.changes.grown, most, [](const GrownScreen& screen) {
    std::vector<Table::Cell> row{screen.after->file};
    for (const MetricRow& metric : metrics()) row.push_back(difference_cell(metric.id, screen.delta[metric.id]));
    row.emplace_back(screen.cause.empty() ? "unknown" : screen.cause);
    return row;
  });
  return table;
}

Table new_screens_table(const Overview& overview, std::size_t most) {
  Table table = metric_table("New screen");
  add_rows(table, overview.changes.added, most, [](const Figures* screen) {
    std::vector<Table::Cell> row{screen->file};
    for (const MetricRow& metric : metrics()) row.emplace_back(amount_text(metric.id, *screen));
    return row;
  });
  return table;
}

Table errors_table(const Overview& overview, std::size_t most) {
  Table table({{"File"}, {"Rule"}, {"Error"}});
  add_rows(table, overview.errors, most, [](const rules::Finding& error) -> std::vector<Table::Cell> {
    return {error.file, {error.rule, Ink::Red}, error.message};
  });
  return table;
}

Table savings_table(const Overview& overview, std::size_t most) {
  Table table({{"Screen"}, {"Suggestion"}, {"Simulated"}});
  add_rows(table, overview.savings, most, [](const rules::Finding& finding) -> std::vector<Table::Cell> {
    return {finding.file, finding.message, {saving_text(finding.saving), Ink::Green}};
  });
  return table;
}

Table top_textures_table(const Overview& overview, std::size_t most) {
  Table table({{"Texture"}, {"Size"}, {"Format"}, {"Resident", true}});
  add_rows(table, textures_by_size(overview.now), most,
           [](const history::SnapshotTexture* texture) -> std::vector<Table::Cell> {
             return {texture->file, fmt::format("{}x{}", texture->size.width, texture->size.height), texture->format,
                     to_text(texture->resident.value_or(Bytes{}))};
           });
  return table;
}

Table folders_table(const Overview& overview) {
  Table table({{"Folder"},
               {"Screens", true},
               {"Draw calls", true},
               {"Objects", true},
               {"Textures", true},
               {overview.now.totals()[Metric::TextureBytes].complete() ? "Resident" : "Resident, at least", true}});
  for (const FolderTotals& row : totals_by_folder(overview.now)) {
    table.add({row.folder, with_commas(row.screens), with_commas(row.draw_calls), with_commas(row.game_objects),
               with_commas(std::ssize(row.textures)), to_text(row.texture_bytes)});
  }
  return table;
}

Table scenes_table(const Overview& overview) {
  constexpr Metric kObjects = Metric::GameObjects;
  std::vector<const Figures*> scenes;
  for (const Figures& screen : overview.now.screens) {
    if (screen.kind == Screen::Kind::Scene) scenes.push_back(&screen);
  }
  std::ranges::stable_sort(scenes, std::greater{}, [](const Figures* scene) { return (*scene)[kObjects].guess; });
  Table table({{"Scene"}, {"GameObjects", true}, {"This week", true}, {"Of budget", true}});
  const history::ScreensByKey start(overview.start_of_week == nullptr ? overview.now : *overview.start_of_week);
  for (const Figures* scene : scenes) {
    const Figures* before = start.find(scene->key());
    const Verdict& verdict = overview.verdicts.at(scene->file);
    const std::optional<std::int64_t> limit = verdict.limits[kObjects];
    table.add({scene->file,
               amount_text(kObjects, *scene),
               difference_cell(kObjects, before == nullptr ? Step{} : delta_between(*before, *scene)[kObjects]),
               {limit ? percent_words(static_cast<double>((*scene)[kObjects].guess), static_cast<double>(*limit)) : "",
                ink_of(verdict.standing[kObjects])}});
  }
  return table;
}

Table devices_table(const Overview& overview, std::size_t most) {
  std::vector<Table::Column> columns{{"Screen"}};
  std::vector<Table::Cell> totals{{"All screens, each texture once", Ink::Bold}};
  for (const DeviceFigures& column : overview.devices) {
    columns.push_back({column.device, true});
    totals.emplace_back(amount_text(Metric::TextureBytes, totals_of(column.screens)), Ink::Bold);
  }
  Table table(std::move(columns));
  table.add(std::move(totals));
  std::vector<const Figures*> screens = standalone_screens(overview.devices.front().screens);
  std::ranges::stable_sort(screens, std::greater{}, &Figures::known_texture_bytes);
  add_rows(table, screens, most, [&](const Figures* screen) {
    std::vector<Table::Cell> row{screen->file};
    for (const DeviceFigures& column : overview.devices) {
      const auto same = std::ranges::find(column.screens, screen->file, &Figures::file);
      row.emplace_back(same == column.screens.end()
                           ? "unknown"
                           : counted(same->draw_calls(), "call") + " · " + amount_text(Metric::TextureBytes, *same));
    }
    return row;
  });
  return table;
}

Table problems_table(const Overview& overview) {
  Table table({{"File"}, {"Line", true}, {"Problem"}});
  for (const Problem& problem : overview.problems)
    table.add({problem.file, problem.line > 0 ? std::to_string(problem.line) : "", problem.message});
  return table;
}

}  // namespace drydraw::weekly
