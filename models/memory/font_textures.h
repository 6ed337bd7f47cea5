#pragma once

#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw::memory {

/// The glyph texture of a font file, and the first element that draws from it.
struct FontTexture {
  std::shared_ptr<const Texture> texture;
  ElementId element = kNoElement;
  /// Distinct pixel sizes and styles in use.
  int sizes = 0;
};

/// Estimates the textures that Unity fills at run time for legacy Text and dynamic NGUI labels, from
/// the characters, sizes and styles that this screen draws.
std::vector<FontTexture> estimate_font_textures(const Stage& stage, const Layout& layout, const Drawing& drawing);

}  // namespace drydraw::memory
