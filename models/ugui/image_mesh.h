#pragma once

#include "models/mesh/shape.h"

namespace drydraw {

/// The quads of an Image that has a sprite.
void add_image(const Image& image, const Sprite& sprite, const Texture& texture, const Box& rect, const View& view,
               EditorVersion editor, Shape& shape);

}  // namespace drydraw
