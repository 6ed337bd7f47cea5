#pragma once

#include "models/ui/texture.h"

namespace drydraw::raster {

/// 8-bit RGBA with straight alpha, in rows from the top.
struct Bitmap {
  PixelSize size;
  std::vector<std::uint8_t> rgba;

  static Bitmap blank(PixelSize size) { return {size, std::vector<std::uint8_t>(size.area() * 4)}; }
  Color at(int column, int row) const;
  void set(int column, int row, Color color);
  /// Paints over what is there.
  void blend(int column, int row, Color color);
  /// The pixel at a texture coordinate, v up. Coordinates outside the unit square repeat.
  Color sample(Vec2 uv) const;
};

/// Averages square blocks of pixels until neither side is above `most`.
Bitmap shrunk(const Bitmap& bitmap, int most);

}  // namespace drydraw::raster
