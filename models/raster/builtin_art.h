#pragma once

#include <string_view>

#include "models/raster/bitmap.h"

namespace drydraw {

/// A likeness of one of Unity's built-in sprites, which no project holds. `name` is its texture's.
Bitmap builtin_art(std::string_view name);

}  // namespace drydraw
