#pragma once

#include "models/raster/bitmap.h"

namespace drydraw::raster {

/// A likeness of one of Unity's built-in sprites, which no project holds. `name` is its texture's.
Bitmap builtin_art(std::string_view name);

}  // namespace drydraw::raster
