#pragma once

#include <string>
#include <vector>

#include "models/edits/experiment.h"
#include "models/figures/figures.h"

namespace drydraw {

/// Draw calls, numbered from 1, that became one, or the pieces that one became.
struct CallChange {
  std::vector<int> before;
  std::vector<int> after;
  /// An element of each piece.
  std::vector<std::string> examples;
};

struct ScreenChange {
  Figures before;
  Figures after;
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

Comparison compare(const Subject& before, const Subject& after);
bool figures_differ(const ScreenChange& change);

}  // namespace drydraw
