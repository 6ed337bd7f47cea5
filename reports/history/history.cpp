#include "reports/history/history.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "models/base/words.h"
#include "models/figures/totals.h"
#include "reports/common/table.h"

namespace drydraw::history {

namespace {

std::string joined_marks(const std::vector<Snapshot>& snapshots, std::size_t index) {
  return fmt::format("{}", fmt::join(marks_of(snapshots, index), "; "));
}

Json shown_screen(const Figures& screen, bool is_part) {
  Json shown{{"key", screen.key()}, {"file", screen.file}, {"is_part", is_part}};
  put_amounts(shown, screen);
  return shown;
}

}  // namespace

Json json_of(const Snapshot& snapshot) {
  Json totals;
  put_amounts(totals, snapshot.totals());
  const SnapshotCoverage coverage = snapshot.coverage();
  return {{"commit", snapshot.commit},
          {"date", snapshot.date},
          {"device", snapshot.device},
          {"tool_version", snapshot.tool_version},
          {"configuration", snapshot.configuration},
          {"totals", totals},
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
  Table table({{"Date"}, {"Commit"}, {"Device"}, {"Screens", true}});
  for (const MetricRow& metric : metrics()) {
    if (metric.total != MetricRow::Total::None) table.add_column({std::string(metric.heading), true});
  }
  table.add_column({""});
  std::string notes;
  for (std::size_t index = 0; index < snapshots.size(); ++index) {
    const Snapshot& snapshot = snapshots[index];
    const Figures totals = snapshot.totals();
    const std::string day = snapshot.day();
    const std::string marks = joined_marks(snapshots, index);
    std::vector<Table::Cell> row{
        day, snapshot.commit.substr(0, kShortCommit), snapshot.device,
        with_commas(snapshot.coverage().screens) +
            (snapshot.unreadable_screens > 0 ? fmt::format(" + {} unread", snapshot.unreadable_screens) : "")};
    for (const MetricRow& metric : metrics()) {
      if (metric.total != MetricRow::Total::None)
        row.emplace_back(!totals[metric.id].measured()
                             ? "?"
                             : (totals[metric.id].complete() ? "" : "≥ ") + metric.number(totals[metric.id].guess));
    }
    row.emplace_back(marks.empty() ? "" : "*", Ink::Yellow);
    table.add(std::move(row));
    if (!marks.empty())
      notes += terminal.paint(Ink::Yellow, fmt::format("* {} is not like for like: {}", day, marks)) + '\n';
  }
  return table.text(terminal) + (notes.empty() ? "" : '\n' + notes);
}

std::string history_json(const std::vector<Snapshot>& snapshots, const std::vector<Problem>& problems) {
  const auto snapshot = [&](std::size_t index) {
    Json shown = json_of(snapshots[index]);
    shown["marks"] = marks_of(snapshots, index);
    shown["screens"] = Json::array();
    const std::set<Guid> parts = parts_of(snapshots[index].screens);
    for (const Figures& screen : snapshots[index].screens)
      shown[screen.has_ui ? "screens" : "scenes_without_ui"].push_back(
          shown_screen(screen, parts.contains(screen.guid)));
    return shown;
  };
  return json_text({{"schema", kJsonSchema}, {"problems", json_of(problems)}},
                   {{"snapshots", snapshots.size(), snapshot}}, in_turn);
}

std::string history_csv(const std::vector<Snapshot>& snapshots) {
  std::vector<Json> rows;
  for (std::size_t index = 0; index < snapshots.size(); ++index) {
    const Snapshot& snapshot = snapshots[index];
    const SnapshotCoverage coverage = snapshot.coverage();
    put_amounts(rows.emplace_back(Json{{"date", snapshot.date},
                                       {"commit", snapshot.commit},
                                       {"device", snapshot.device},
                                       {"screens", coverage.screens},
                                       {"unknown_textures", coverage.unknown_textures},
                                       {"unreadable_screens", coverage.unreadable_screens},
                                       {"marks", joined_marks(snapshots, index)}}),
                snapshot.totals());
  }
  return csv_of(
      {"date", "commit", "device", "screens", "draw_calls", "texture_bytes", "unknown_textures", "game_objects",
       "vertices", "rebuild_vertices", "marks", "texture_bytes_known", "unreadable_screens", "rebuild_work"},
      rows);
}

}  // namespace drydraw::history
