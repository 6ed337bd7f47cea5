#pragma once

#include <vector>

#include "models/base/geometry.h"

namespace drydraw::ugui {

struct LayerItem {
  Box box;
  /// Items with equal keys can share a draw call.
  int key = 0;
  /// Takes a layer above everything before it, and puts everything after it higher still.
  bool barrier = false;
  /// Unity computes its edges with no rounding, so to touch it is never to overlap.
  bool exact = false;
};

/// What rounding makes of edges that touch, or all but touch.
enum class Rounding { Guess, Overlaps, Apart, FirstMix, SecondMix, ThirdMix, FourthMix };
/// Each lets its own half of the contacts overlap. A count can lie outside those for all and for none.
inline constexpr std::array kMixes{Rounding::FirstMix, Rounding::SecondMix, Rounding::ThirdMix, Rounding::FourthMix};

struct Layering {
  std::vector<int> layer;
  /// The earlier item that decided each layer, or -1.
  std::vector<int> beneath;
  /// Rounding can change some layer.
  bool hinges_on_contact = false;
};

/// Each item goes on the lowest layer that is no lower than an earlier overlapping item with its key,
/// and higher than an earlier overlapping item with another.
Layering assign_layers(const std::vector<LayerItem>& items, Rounding rounding);

}  // namespace drydraw::ugui
