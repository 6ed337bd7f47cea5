#pragma once

#include "models/mesh/shape.h"

namespace drydraw::ngui {

/// The picture that a sprite, a 2D sprite or a texture widget shows.
struct WidgetArt {
  Box uv = kUnitSquare;
  /// In pixels, without the padding that the atlas trimmed away.
  std::optional<Vec2> size;
  Insets border;
  Insets padding;
  float pixel_size = 1;
};

void add_widget_image(const NguiImage& image, const WidgetArt& art, const Box& rect, mesh::Shape& shape);

}  // namespace drydraw::ngui
