#pragma once

#include <string>
#include <vector>

#include "models/weekly/overview.h"
#include "models/weekly/week.h"
#include "reports/common/table.h"
#include "reports/html/tiles.h"
// What the report's first page and its Markdown digest share.

namespace drydraw {

/// The week's changes, against `start`; empty without a history.
struct Week {
  explicit Week(const Overview& overview);

  const Snapshot* start = nullptr;
  WeekChanges changes;
};

/// The device, the date and the commit.
std::string report_subtitle(const Overview& overview);
std::vector<Tile> total_tiles(const Overview& overview, const Week& week);
/// What the week is measured against, and why that may be unfair.
std::vector<std::string> week_sentences(const Overview& overview, const Week& week);
std::string coverage_sentence(const Overview& overview);

Table grown_table(const Week& week, std::size_t most);
Table new_screens_table(const Week& week, std::size_t most);
Table savings_table(const Overview& overview, std::size_t most);
Table top_textures_table(const Overview& overview, std::size_t most);
Table folders_table(const Overview& overview);
/// Every scene, with UI or without.
Table scenes_table(const Overview& overview, const Week& week);
/// A column for each device: the total, then the screens that hold most.
Table devices_table(const Overview& overview, std::size_t most);
Table problems_table(const Overview& overview);

}  // namespace drydraw
