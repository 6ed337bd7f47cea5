#pragma once

#include "models/optimize/fewest_runs.h"

namespace drydraw::optimize {

/// A widget, or widgets that must keep sharing one depth.
struct DepthItem {
  int depth = 0;
  /// Items of one batch share a draw call when they follow each other.
  int batch = 0;
  /// Only items of one kind may share a depth.
  int kind = 0;
  /// A hidden item keeps its order and costs nothing.
  bool drawn = true;
  /// An order that does not depend on depths, so that a second search repeats the first.
  int identity = 0;
};

struct Renumbering {
  /// One for each item; the old ones when nothing can be gained.
  std::vector<int> depths;
  int runs_before = 0;
  int runs_after = 0;
  int lower_bound = 0;
};

/// New depths with the fewest runs found, and few changes. `items` are in drawing order, and the pairs that
/// `must_precede` names keep that order.
Renumbering renumber(const std::vector<DepthItem>& items, const std::function<bool(int, int)>& must_precede,
                     Effort effort);

}  // namespace drydraw::optimize
