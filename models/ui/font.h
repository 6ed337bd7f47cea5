#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "models/base/geometry.h"
#include "models/base/ids.h"

namespace drydraw {

/// In the units of its font's `point_size`.
struct Glyph {
  float advance = 0;
  /// From the pen on the baseline.
  Box ink;
  int page = 0;
};

/// The glyphs of a font file, in ems. Safe to share among threads.
class Typeface {
 public:
  virtual ~Typeface() = default;
  virtual std::optional<Glyph> glyph(char32_t code) const = 0;
};

/// An inline picture: a TextMeshPro sprite or an NGUI symbol.
struct FontSymbol {
  std::string name;
  char32_t code = 0;
  Glyph glyph;
};

/// A font file, a TextMeshPro font or sprite asset, or an NGUI font.
struct Font {
  AssetRef id;
  std::string name;
  bool missing = false;
  /// Why the glyphs are unknown, as the end of a sentence about `name`.
  std::string unknown;
  /// A font file that is imported as one texture of chosen characters.
  bool fixed_characters = false;
  /// A bitmap font that knows its own size, so that Text can scale it.
  bool resizes = false;

  float point_size = 1;
  float scale = 1;
  float ascent = 0;
  /// Positive below the baseline.
  float descent = 0;
  float line_height = 0;
  /// In hundredths of an em.
  float normal_spacing = 0;
  float bold_spacing = 7;

  std::unordered_map<char32_t, Glyph> glyphs;
  std::unordered_map<std::uint64_t, float> kerning;
  std::vector<FontSymbol> symbols;
  std::shared_ptr<const Typeface> typeface;

  /// Set when glyphs are drawn at run time: the font file they come from.
  AssetRef source_font;
  AssetRef material;
  /// The texture of each page.
  std::vector<AssetRef> pages;
  std::vector<AssetRef> fallbacks;
  /// TextMeshPro's alternative faces: regular and italic for each hundred of weight.
  std::vector<AssetRef> weights;
  /// NGUI: the font that stands in for this one, and the atlas that holds its glyphs.
  AssetRef replacement;
  AssetRef atlas;
  AssetRef symbol_atlas;

  static std::uint64_t pair(char32_t left, char32_t right) { return std::uint64_t{left} << 32U | right; }
};

}  // namespace drydraw
