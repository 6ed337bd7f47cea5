#include "reports/weekly/tables.h"

#include <fmt/format.h>

#include "models/base/file_names.h"
#include "models/base/words.h"
#include "reports/common/figures_text.h"
#include "reports/common/findings_text.h"

namespace drydraw {

namespace {

/// Cuts a list to `most`, and says how many were left out in a last row.
template <class Item, class MakeRow>
void add_rows(Table& table, const std::vector<Item>& items, std::size_t most, MakeRow row_of) {
  for (std::size_t index = 0; index < std::min(items.size(), most); ++index) table.add(row_of(items[index]));
  if (items.size() > most) table.add({rest_cell(items.size() - most)});
}

Table::Cell difference_cell(std::int64_t difference, const Wording& words) {
  return {difference_words(difference, words), difference > 0 ? Ink::Red : Ink::Green};
}

std::string culprit_words(const GrownScreen& change) {
  std::vector<std::string> parts;
  if (change.changed_itself()) parts.emplace_back("its own file");
  for (const Culprit& culprit : change.culprits) {
    const std::string amount = culprit.bytes.count > 0  ? to_text(culprit.bytes)
                               : culprit.draw_calls > 0 ? counted(culprit.draw_calls, "draw call")
                                                        : counted(culprit.game_objects, "object");
    parts.push_back(fmt::format("{} ({}+{})", file_name(culprit.file), culprit.is_new ? "added, " : "", amount));
  }
  return listed(parts);
}

}  // namespace

Week::Week(const Overview& overview) : start(start_of_week(overview.earlier, overview.now)) {
  if (start != nullptr) changes = changes_between(*start, overview.now);
}

std::string report_subtitle(const Overview& overview) {
  const Snapshot& now = overview.now;
  return fmt::format("{} · {}{}", now.device, now.day(), now.commit.empty() ? "" : " · " + now.commit.substr(0, 8));
}

std::vector<Tile> total_tiles(const Overview& overview, const Week& week) {
  const SnapshotTotals now = overview.now.totals();
  const SnapshotTotals then = week.start == nullptr ? now : week.start->totals();
  const int unread = overview.now.unreadable_screens;
  return {{"Draw calls", now.draw_calls.guess, then.draw_calls.guess, with_commas,
           unread > 0 ? "without " + counted(unread, "unread screen") : "all screens"},
          {"Texture memory", now.known_texture_bytes.count, then.known_texture_bytes.count, bytes_words,
           now.textures_complete && unread == 0 ? "" : "at least"},
          {"GameObjects", now.game_objects, then.game_objects, with_commas, ""},
          {"Rebuilt a frame", now.rebuild_vertices, then.rebuild_vertices, with_commas, "vertices"},
          {"Screens", std::ranges::count_if(overview.now.screens, &ScreenRecord::has_ui), std::nullopt, with_commas,
           "with UI"}};
}

std::vector<std::string> week_sentences(const Overview& overview, const Week& week) {
  if (week.start == nullptr)
    return {"There is no history for this device yet. Run drydraw history backfill --weeks 26 to build one from git."};
  const WeekChanges& changes = week.changes;
  std::vector<std::string> sentences{fmt::format("Since {}: {} worse, {} better, {} new, {} removed.",
                                                 week.start->day(), counted(std::ssize(changes.grown), "screen"),
                                                 changes.improved, changes.added.size(), changes.removed)};
  for (const std::string& mark : marks_between(*week.start, overview.now))
    sentences.push_back("Not a like-for-like comparison: " + mark + '.');
  return sentences;
}

std::string coverage_sentence(const Overview& overview) {
  const SnapshotCoverage coverage = overview.now.coverage();
  return fmt::format("Complete figures: {} of {}. Known sizes: {} of {}. Unreadable: {}.",
                     with_commas(coverage.screens - coverage.incomplete_screens), counted(coverage.screens, "screen"),
                     with_commas(coverage.textures - coverage.unknown_textures), counted(coverage.textures, "texture"),
                     counted(coverage.unreadable_screens, "screen"));
}

Table grown_table(const Week& week, std::size_t most) {
  Table table({{"Got worse"},
               {"Draw calls", true},
               {"Memory", true},
               {"Objects", true},
               {"Rebuild", true},
               {"Overdraw", true},
               {"Because of"}});
  add_rows(table, week.changes.grown, most, [](const GrownScreen& change) -> std::vector<Table::Cell> {
    const ScreenRecord& before = *change.before;
    const ScreenRecord& after = *change.after;
    return {after.file,
            difference_cell(after.draw_calls.guess - before.draw_calls.guess, with_commas),
            difference_cell((after.known_texture_bytes - before.known_texture_bytes).count, bytes_words),
            difference_cell(after.game_objects - before.game_objects, with_commas),
            difference_cell(after.rebuild_vertices - before.rebuild_vertices, with_commas),
            difference_cell(overdraw_growth(before, after), hundredths_words),
            culprit_words(change)};
  });
  return table;
}

Table new_screens_table(const Week& week, std::size_t most) {
  Table table({{"New screen"}, {"Draw calls", true}, {"Memory", true}, {"Objects", true}});
  add_rows(table, week.changes.added, most, [](const ScreenRecord* screen) -> std::vector<Table::Cell> {
    return {screen->file, range_text(screen->draw_calls),
            held_words(screen->known_texture_bytes, screen->textures_complete), with_commas(screen->game_objects)};
  });
  return table;
}

Table savings_table(const Overview& overview, std::size_t most) {
  Table table({{"Screen"}, {"Suggestion"}, {"Simulated"}});
  add_rows(table, overview.savings, most, [](const Finding& finding) -> std::vector<Table::Cell> {
    return {finding.file, finding.message, {saving_text(finding.saving), Ink::Green}};
  });
  return table;
}

Table top_textures_table(const Overview& overview, std::size_t most) {
  Table table({{"Texture"}, {"Size"}, {"Format"}, {"Resident", true}});
  add_rows(table, textures_by_size(overview.now), most, [](const SnapshotTexture* texture) -> std::vector<Table::Cell> {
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
               {overview.now.totals().textures_complete ? "Resident" : "Resident, at least", true}});
  for (const FolderTotals& row : totals_by_folder(overview.now)) {
    table.add({row.folder, with_commas(row.screens), with_commas(row.draw_calls), with_commas(row.game_objects),
               with_commas(std::ssize(row.textures)), to_text(row.texture_bytes)});
  }
  return table;
}

Table scenes_table(const Overview& overview, const Week& week) {
  std::vector<const ScreenRecord*> scenes;
  for (const ScreenRecord& screen : overview.now.screens) {
    if (screen.kind == Screen::Kind::Scene) scenes.push_back(&screen);
  }
  std::ranges::stable_sort(scenes, std::greater{}, &ScreenRecord::game_objects);
  Table table({{"Scene"}, {"GameObjects", true}, {"This week", true}, {"Of budget", true}});
  const std::optional<std::int64_t> budget = overview.budgets.game_objects;
  const ScreensByKey start(week.start == nullptr ? overview.now : *week.start);
  for (const ScreenRecord* scene : scenes) {
    const ScreenRecord* before = start.find(scene->key);
    table.add({scene->file,
               with_commas(scene->game_objects),
               difference_cell(before == nullptr ? 0 : scene->game_objects - before->game_objects, with_commas),
               {budget ? percent_words(scene->game_objects, static_cast<double>(*budget)) : "",
                budget && scene->game_objects > *budget ? Ink::Red : Ink::Plain}});
  }
  return table;
}

Table devices_table(const Overview& overview, std::size_t most) {
  std::vector<Table::Column> columns{{"Screen"}};
  std::vector<Table::Cell> totals{{"All screens, each texture once", Ink::Bold}};
  for (const DeviceFigures& column : overview.devices) {
    columns.push_back({column.device, true});
    totals.emplace_back(held_words(total_texture_bytes(standalone_screens(column.screens)),
                                   std::ranges::all_of(column.screens, &Figures::textures_complete)),
                        Ink::Bold);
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
                           : counted(same->draw_calls.guess, "call") + " · " +
                                 held_words(same->known_texture_bytes, same->textures_complete));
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

}  // namespace drydraw
