#pragma once

#include "models/mesh/shape.h"
#include "models/ui/ngui_components.h"

namespace drydraw {

/// The picture that a sprite, a 2D sprite or a texture widget shows.
struct WidgetArt {
  Box uv = kUnitSquare;
  /// In pixels, without the padding that the atlas trimmed away.
  std::optional<Vec2> size;
  Insets border;
  Insets padding;
  float pixel_size = 1;
};

void add_widget_image(const NguiImage& image, const WidgetArt& art, const Box& rect, Shape& shape);

}  // namespace drydraw
