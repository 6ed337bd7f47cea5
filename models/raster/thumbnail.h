#pragma once

#include "models/raster/bitmap.h"
#include "models/ui/cost.h"

namespace drydraw::raster {

/// A small picture of a screen, with glyphs as smudges. `pixels_of` gives an image's pixels, or null for a
/// plain box. `cost` must have been simulated with SimulationOptions::keep_quads.
Bitmap paint_thumbnail(const Cost& cost, int longest_side, const std::function<const Bitmap*(AssetRef)>& pixels_of);

}  // namespace drydraw::raster
