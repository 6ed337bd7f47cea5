#pragma once

#include "models/weekly/overview.h"
#include "reports/common/table.h"
#include "reports/html/tiles.h"
// What the report's first page and its Markdown digest share.

namespace drydraw::weekly {

/// The device, the date and the commit.
std::string report_subtitle(const Overview& overview);
std::vector<html::Tile> total_tiles(const Overview& overview);
/// What the week is measured against, and why that may be unfair.
std::vector<std::string> week_sentences(const Overview& overview);
std::string coverage_sentence(const Overview& overview);

Table grown_table(const Overview& overview, std::size_t most);
Table new_screens_table(const Overview& overview, std::size_t most);
/// What `lint` blocks on.
Table errors_table(const Overview& overview, std::size_t most);
Table savings_table(const Overview& overview, std::size_t most);
Table top_textures_table(const Overview& overview, std::size_t most);
Table folders_table(const Overview& overview);
/// Every scene, with UI or without.
Table scenes_table(const Overview& overview);
/// A column for each device: the total, then the screens that hold most.
Table devices_table(const Overview& overview, std::size_t most);
Table problems_table(const Overview& overview);

}  // namespace drydraw::weekly
