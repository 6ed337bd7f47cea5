#pragma once

#include "models/rules/finding.h"
#include "models/weekly/atlas_sheets.h"
#include "models/weekly/week.h"

namespace drydraw::weekly {

struct DeviceFigures {
  std::string device;
  /// The screens that hold UI, sorted by file.
  std::vector<Figures> screens;
};

/// A whole project, now and over time: all that the weekly report shows.
struct Overview {
  std::string project;
  history::Snapshot now;
  /// For the same device, oldest first, without `now`.
  std::vector<history::Snapshot> earlier;
  /// Null without a history. It and the changes point into the snapshots.
  const history::Snapshot* start_of_week = nullptr;
  WeekChanges changes;
  Verdicts verdicts;
  /// What `lint` blocks on.
  std::vector<rules::Finding> errors;
  /// The first is the device of `now`.
  std::vector<DeviceFigures> devices;
  /// Those that save something, the best first.
  std::vector<rules::Finding> savings;
  std::vector<AtlasSheet> atlases;
  std::vector<Problem> problems;
};

/// One value for each earlier snapshot, and one for now.
struct Series {
  std::string name;
  std::vector<std::optional<std::int64_t>> values;
};

/// The screens for which a metric is now highest, over time.
std::vector<Series> highest_series(const Overview& overview, Metric metric, std::size_t most);
/// For each earlier snapshot, and for now.
std::vector<Figures> totals_over_time(const Overview& overview);
/// Those of known size, the largest first.
std::vector<const history::SnapshotTexture*> textures_by_size(const history::Snapshot& snapshot);

struct FolderTotals {
  std::string folder;
  /// Of the screens in it that are not parts of others.
  int screens = 0;
  std::int64_t draw_calls = 0;
  std::int64_t game_objects = 0;
  /// The textures whose files are in it, the largest first.
  std::vector<const history::SnapshotTexture*> textures;
  Bytes texture_bytes;
};

/// By the first three levels of folder, the most bytes first. The rows sum to the snapshot's totals.
std::vector<FolderTotals> totals_by_folder(const history::Snapshot& snapshot);

}  // namespace drydraw::weekly
