#pragma once

#include <vector>

#include "models/ui/cost.h"

namespace drydraw {

struct ElementFill {
  ElementId element = kNoElement;
  float screens = 0;
};

/// The pixels that a screen's quads cover, transparent ones included, after clipping.
struct Overdraw {
  /// Screens' worth of pixels filled.
  float screens = 0;
  /// The most times that one cell of `heat` is filled.
  int peak = 0;
  /// Most first.
  std::vector<ElementFill> elements;
  /// How often the centre of each cell is filled, in rows from the top.
  std::vector<int> heat;
  PixelSize grid;
  /// Left out, because only the game's camera knows how much of the screen they cover.
  int world_space_meshes = 0;

  /// Nothing when all that is drawn is in world space.
  std::optional<float> known_screens() const {
    return world_space_meshes > 0 && elements.empty() ? std::nullopt : std::optional(screens);
  }
};

/// `cost` must have been simulated with SimulationOptions::keep_quads.
Overdraw measure_overdraw(const Cost& cost);

}  // namespace drydraw
