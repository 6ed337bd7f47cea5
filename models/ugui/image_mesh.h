#pragma once

#include "models/mesh/shape.h"

namespace drydraw::ugui {

/// The quads of an Image that has a sprite. `fill` is its fill amount, or that of the slider that drives it.
void add_image(const Image& image, float fill, const Sprite& sprite, const Texture& texture, const Box& rect,
               const View& view, EditorVersion editor, mesh::Shape& shape);

}  // namespace drydraw::ugui
