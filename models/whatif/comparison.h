#pragma once

#include "models/edits/edit.h"
#include "models/figures/blame.h"
#include "models/figures/figures.h"
#include "models/ui/device.h"

namespace drydraw::whatif {

/// Draw calls, numbered from 1, that became one, or the pieces that one became.
struct CallChange {
  std::vector<int> before;
  std::vector<int> after;
  /// An element of each piece.
  std::vector<std::string> examples;
};

/// What some edits do to one screen on one device.
struct Comparison : ScreenChange {
  std::string name;
  Device device;
  Edits edits;
  std::vector<CallChange> merged;
  std::vector<CallChange> split;
  /// Other screens whose figures the asset edits change.
  std::vector<ScreenChange> others;
};

/// Fills in which draw calls merged and split.
void compare_calls(const SimulatedScreen& before, const SimulatedScreen& after, Comparison& comparison);

}  // namespace drydraw::whatif
