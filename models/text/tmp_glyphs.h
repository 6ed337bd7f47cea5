#pragma once

#include "models/text/text_engine.h"

namespace drydraw::text {

/// Of TextMeshPro's own font asset, which stands in for one that is not there.
constexpr float kStandInPointSize = 86;

/// A glyph as TextMeshPro finds it, with the font and the material that draw it.
struct TmpGlyph {
  Glyph glyph;
  const Font* font = nullptr;
  TextSlot slot;
  bool is_sprite = false;
  /// The font has a face of the wanted weight or slant, so nothing is faked.
  bool true_style = false;
};

/// TextMeshPro's search: alternative faces, fallbacks, sprites, the project's fallbacks, a placeholder.
class TmpGlyphFinder {
 public:
  TmpGlyphFinder(const Stage& stage, ElementId element, const TmpText& text);

  const Font& primary() const { return *primary_; }
  TextSlot primary_slot() const;
  TmpGlyph find(char32_t code, const TextStyle& style);

 private:
  struct Found {
    Glyph glyph;
    const Font* font;
    bool true_style;
  };

  const Font& usable(AssetRef ref);
  std::optional<Found> search(const Font& font, char32_t code, const TextStyle& style, std::vector<const Font*>& seen);
  std::optional<Found> search_project(char32_t code, const TextStyle& style, std::vector<const Font*>& seen);
  std::optional<TmpGlyph> find_sprite(AssetRef asset, char32_t code, const TextStyle& style, int depth = 0);
  TmpGlyph drawn_with(const Found& found, const Font& chosen, const TextStyle& style) const;

  const Stage& stage_;
  ElementId element_;
  const TmpText& text_;
  const TmpSettings& settings_;
  AssetRef font_ref_;
  const Font* primary_;
  AssetRef material_;
};

}  // namespace drydraw::text
