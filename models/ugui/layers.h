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
};

struct Layering {
  std::vector<int> layer;
  /// The earlier item that decided each layer, or -1.
  std::vector<int> beneath;
  /// Some layer would be higher if edges that touch counted as overlapping.
  bool hinges_on_contact = false;
};

/// Each item goes on the lowest layer that is no lower than an earlier overlapping item with its key,
/// and higher than an earlier overlapping item with another.
Layering assign_layers(const std::vector<LayerItem>& items, bool contact_overlaps);

}  // namespace drydraw::ugui
