#pragma once

#include "models/figures/metric.h"

namespace drydraw {

struct SimulatedScreen {
  const Screen& screen;
  const Assets& assets;
  const Cost& cost;
};

/// What in a change made a screen dearer.
struct Blame {
  /// In a file that changed. The file is null when no such file holds the cause itself.
  Location place;
  /// The object in the screen; empty when an asset is to blame.
  ElementId element = kNoElement;
  /// For an object, what follows its name: "now uses EventAtlas". For an asset, a whole clause.
  std::string text;
};

/// The one blame: the difference between two versions of a screen that weighs most on `metric`. `changed` has the
/// assets that differ.
std::optional<Blame> find_blame(Metric metric, const SimulatedScreen& before, const SimulatedScreen& after,
                                const std::set<Guid>& changed);

}  // namespace drydraw
