#include "reports/history/history.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "models/base/words.h"
#include "reports/common/figures_text.h"
#include "reports/common/table.h"

namespace drydraw {

namespace {

std::string joined_marks(const std::vector<Snapshot>& snapshots, std::size_t index) {
  return fmt::format("{}", fmt::join(marks_of(snapshots, index), "; "));
}

Json shown_screen(const ScreenRecord& screen) {
  return {{"key", screen.key},
          {"file", screen.file},
          {"is_part", screen.is_part},
          {"draw_calls", screen.draw_calls.guess},
          {"draw_calls_min", screen.draw_calls.min},
          {"draw_calls_max", screen.draw_calls.max},
          {"texture_bytes", screen.textures_complete ? Json(screen.known_texture_bytes.count) : Json()},
          {"texture_bytes_known", screen.known_texture_bytes.count},
          {"game_objects", screen.game_objects},
          {"vertices", screen.vertices},
          {"rebuild_vertices", screen.rebuild_vertices}};
}

}  // namespace

Json json_of(const Snapshot& snapshot) {
  const SnapshotTotals totals = snapshot.totals();
  const SnapshotCoverage coverage = snapshot.coverage();
  return {{"commit", snapshot.commit},
          {"date", snapshot.date},
          {"device", snapshot.device},
          {"tool_version", snapshot.tool_version},
          {"configuration", snapshot.configuration},
          {"totals",
           {{"draw_calls", totals.draw_calls.guess},
            {"draw_calls_min", totals.draw_calls.min},
            {"draw_calls_max", totals.draw_calls.max},
            {"texture_bytes", totals.textures_complete ? Json(totals.known_texture_bytes.count) : Json()},
            {"texture_bytes_known", totals.known_texture_bytes.count},
            {"game_objects", totals.game_objects},
            {"vertices", totals.vertices},
            {"rebuild_vertices", totals.rebuild_vertices}}},
          {"coverage",
           {{"screens", coverage.screens},
            {"incomplete_screens", coverage.incomplete_screens},
            {"unreadable_screens", coverage.unreadable_screens},
            {"textures", coverage.textures},
            {"unknown_textures", coverage.unknown_textures}}}};
}

std::string history_text(const std::vector<Snapshot>& snapshots, const Terminal& terminal) {
  constexpr std::size_t kShortCommit = 10;
  if (snapshots.empty()) return "No history yet. `drydraw history backfill --weeks 26` builds one from git.\n";
  Table table({{"Date"},
               {"Commit"},
               {"Device"},
               {"Screens", true},
               {"Draw calls", true},
               {"Textures", true},
               {"GameObjects", true},
               {""}});
  std::string notes;
  for (std::size_t index = 0; index < snapshots.size(); ++index) {
    const Snapshot& snapshot = snapshots[index];
    const SnapshotTotals totals = snapshot.totals();
    const std::string day = snapshot.day();
    const std::string marks = joined_marks(snapshots, index);
    table.add({day,
               snapshot.commit.substr(0, kShortCommit),
               snapshot.device,
               with_commas(std::ssize(snapshot.screens)) +
                   (snapshot.unreadable_screens > 0 ? fmt::format(" + {} unread", snapshot.unreadable_screens) : ""),
               with_commas(totals.draw_calls.guess),
               held_words(totals.known_texture_bytes, totals.textures_complete),
               with_commas(totals.game_objects),
               {marks.empty() ? "" : "*", Ink::Yellow}});
    if (!marks.empty())
      notes += terminal.paint(Ink::Yellow, fmt::format("* {} is not like for like: {}", day, marks)) + '\n';
  }
  return table.text(terminal) + (notes.empty() ? "" : '\n' + notes);
}

std::string history_json(const std::vector<Snapshot>& snapshots, const std::vector<Problem>& problems) {
  const auto snapshot = [&](std::size_t index) {
    Json shown = json_of(snapshots[index]);
    shown["marks"] = marks_of(snapshots, index);
    Json& screens = shown["screens"] = Json::array();
    for (const ScreenRecord& screen : snapshots[index].screens) screens.push_back(shown_screen(screen));
    return shown;
  };
  return json_text({{"schema", kJsonSchema}, {"problems", json_of(problems)}},
                   {{"snapshots", snapshots.size(), snapshot}}, in_turn);
}

std::string history_csv(const std::vector<Snapshot>& snapshots) {
  Table table({{"date"},
               {"commit"},
               {"device"},
               {"screens", true},
               {"draw_calls", true},
               {"texture_bytes", true},
               {"unknown_textures", true},
               {"game_objects", true},
               {"vertices", true},
               {"rebuild_vertices", true},
               {"marks"},
               {"texture_bytes_known", true},
               {"unreadable_screens", true}});
  using std::to_string;
  for (std::size_t index = 0; index < snapshots.size(); ++index) {
    const Snapshot& snapshot = snapshots[index];
    const SnapshotTotals totals = snapshot.totals();
    const std::string known = to_string(totals.known_texture_bytes.count);
    table.add({snapshot.date, snapshot.commit, snapshot.device, to_string(snapshot.screens.size()),
               to_string(totals.draw_calls.guess), totals.textures_complete ? known : "",
               to_string(snapshot.coverage().unknown_textures), to_string(totals.game_objects),
               to_string(totals.vertices), to_string(totals.rebuild_vertices), joined_marks(snapshots, index), known,
               to_string(snapshot.unreadable_screens)});
  }
  return table.csv();
}

}  // namespace drydraw
