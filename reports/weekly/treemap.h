#pragma once

#include "models/weekly/overview.h"

namespace drydraw::weekly {

/// Cuts `box` into one nearly square part for each weight, in proportion (Bruls, Huizing and van Wijk's
/// squarified layout). The weights are positive, and the largest comes first.
std::vector<Box> squarify(const std::vector<double>& weights, Box box);

/// Textures by folder, each as large as its resident bytes. Empty when there are none.
std::string treemap_svg(const std::vector<FolderTotals>& folders);

}  // namespace drydraw::weekly
