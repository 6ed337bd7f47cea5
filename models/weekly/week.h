#pragma once

#include "models/figures/verdict.h"
#include "models/history/snapshot.h"

namespace drydraw::weekly {

/// The last snapshot from before the week, Monday to Sunday, of `now`; failing that, the first. Null when
/// there is no history. `history` is oldest first, and does not hold `now`.
const history::Snapshot* start_of_week(const std::vector<history::Snapshot>& history, const history::Snapshot& now);

constexpr std::size_t kMostGrownScreens = 20;

struct GrownScreen {
  const Figures* before = nullptr;
  const Figures* after = nullptr;
  Delta delta;
  /// The one that grew most for its worth.
  Metric metric = Metric::DrawCalls;
  /// Which changed file did it. It is found only for the screens that are shown.
  std::string cause;
};

/// Points into the two snapshots.
struct WeekChanges {
  /// The worst first.
  std::vector<GrownScreen> grown;
  std::vector<const Figures*> added;
  int improved = 0;
  int removed = 0;
  /// Unreadable on one side, or different only in what the two sides know.
  int not_compared = 0;

  bool empty() const { return grown.empty() && added.empty() && improved == 0 && removed == 0 && not_compared == 0; }
};

WeekChanges changes_between(const history::Snapshot& earlier, const history::Snapshot& later);
/// Without the earlier files, the snapshots still show which of a screen's files changed: "sky.png (added, +4.0 MiB)".
std::vector<std::string> changed_files_of(const GrownScreen& screen, const history::Snapshot& earlier,
                                          const history::Snapshot& later);

}  // namespace drydraw::weekly
