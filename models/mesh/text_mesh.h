#pragma once

#include "models/mesh/shape.h"
#include "models/text/text_engine.h"

namespace drydraw {

/// Adds the glyphs that one of a text's materials draws to `shape`, and to the mesh's picture.
void add_glyphs(const Stage& stage, const TextEngine& text, const std::vector<PlacedCell>& cells, int slot,
                Shape& shape, Mesh& mesh);

}  // namespace drydraw
