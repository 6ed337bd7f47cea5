#pragma once

#include <string>
#include <vector>

#include "models/history/snapshot.h"

namespace drydraw {

/// The last snapshot from before the week, Monday to Sunday, of `now`; failing that, the first. Null when
/// there is no history. `history` is oldest first, and does not hold `now`.
const Snapshot* start_of_week(const std::vector<Snapshot>& history, const Snapshot& now);

/// An asset that a screen gained, or that grew.
struct Culprit {
  std::string file;
  bool is_new = false;
  Bytes bytes;
  int draw_calls = 0;
  int game_objects = 0;
};

struct GrownScreen {
  const ScreenRecord* before = nullptr;
  const ScreenRecord* after = nullptr;
  /// Prefabs first, then textures, the largest first.
  std::vector<Culprit> culprits;

  /// The culprits do not account for all that grew, which leaves the screen's own file.
  bool changed_itself() const;
};

/// In hundredths of a screen, which is all that a history stores. 0 when either figure is unknown.
std::int64_t overdraw_growth(const ScreenRecord& before, const ScreenRecord& after);

/// Points into the two snapshots.
struct WeekChanges {
  /// The worst first.
  std::vector<GrownScreen> grown;
  std::vector<const ScreenRecord*> added;
  int improved = 0;
  int removed = 0;

  bool empty() const { return grown.empty() && added.empty() && improved == 0 && removed == 0; }
};

WeekChanges changes_between(const Snapshot& earlier, const Snapshot& later);

}  // namespace drydraw
