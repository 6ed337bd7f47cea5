#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "models/figures/figures.h"
#include "models/history/snapshot.h"
#include "models/rules/check.h"
#include "models/weekly/atlas_sheets.h"

namespace drydraw {

struct DeviceFigures {
  std::string device;
  /// The screens that hold UI, sorted by file.
  std::vector<Figures> screens;
};

/// A whole project, now and over time: all that the weekly report shows.
struct Overview {
  std::string project;
  Snapshot now;
  /// For the same device, oldest first, without `now`.
  std::vector<Snapshot> earlier;
  Budgets budgets;
  /// The first is the device of `now`.
  std::vector<DeviceFigures> devices;
  /// Those that save something, the best first.
  std::vector<Finding> savings;
  std::vector<AtlasSheet> atlases;
  std::vector<Problem> problems;
};

/// Nothing when the figure is unknown, or is not one that this screen has.
using FigureOf = std::function<std::optional<std::int64_t>(const ScreenRecord&)>;

/// One value for each earlier snapshot, and one for now.
struct Trend {
  std::string name;
  std::vector<std::optional<std::int64_t>> values;
};

/// The screens for which a figure is now highest, over time.
std::vector<Trend> highest_trends(const Overview& overview, const FigureOf& figure, std::size_t most);
Trend total_trend(const Overview& overview, const std::function<std::int64_t(const SnapshotTotals&)>& figure);
/// Every snapshot knows the size of every texture, so its sums are more than lower bounds.
bool knows_all_sizes(const Overview& overview);
/// Those of known size, the largest first.
std::vector<const SnapshotTexture*> textures_by_size(const Snapshot& snapshot);

struct FolderTotals {
  std::string folder;
  /// Of the screens in it that are not parts of others.
  int screens = 0;
  int draw_calls = 0;
  std::int64_t game_objects = 0;
  /// The textures whose files are in it, the largest first.
  std::vector<const SnapshotTexture*> textures;
  Bytes texture_bytes;
};

/// By the first three levels of folder, the most bytes first. The rows sum to the snapshot's totals.
std::vector<FolderTotals> totals_by_folder(const Snapshot& snapshot);

}  // namespace drydraw
