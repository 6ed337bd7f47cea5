#pragma once

#include <span>

#include "models/ui/texture.h"

namespace drydraw::textures {

/// What the pixels of one image show, whatever its import settings.
struct PixelFacts {
  PixelSize size;
  /// Of the size and the visible pixels: the same for one picture in two file formats.
  std::uint64_t fingerprint = 0;
  bool has_alpha = false;
  bool solid = false;
  /// The box around all that is not fully transparent.
  PixelSize visible;
  /// The longest run of equal columns, and of equal rows, inside that box.
  PixelSize stretch;
  bool mirrors_left_right = false;
  bool mirrors_top_bottom = false;
};

/// `rgba` has four bytes for each pixel, row by row. Comparisons are exact, but for the colour of invisible pixels.
PixelFacts examine_pixels(PixelSize size, std::span<const std::uint8_t> rgba);

}  // namespace drydraw::textures
