#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "models/base/geometry.h"

namespace drydraw::text {

/// A length in a rich text tag: so many units plus so many ems.
struct TextLength {
  float units = 0;
  float ems = 0;
  /// Of the text's width, for the tags that place a line.
  float share = 0;

  float at(float font_size, float whole = 0) const { return units + ems * font_size + share * whole; }
};

/// TextMeshPro's tags that place lines.
struct Paragraph {
  std::optional<float> align;
  TextLength margin_left;
  TextLength margin_right;
  TextLength indent;
  TextLength line_indent;
  std::optional<TextLength> width;
  /// Its share is of the font's line height.
  std::optional<TextLength> line_height;
};

struct TextStyle {
  enum class Case { AsTyped, Upper, Lower, SmallCaps };
  TextLength size{0, 1};
  TextLength spacing;
  std::optional<TextLength> fixed_advance;
  /// Above the baseline.
  TextLength rise;
  /// Of an inline gap: where on its line the pen goes.
  std::optional<TextLength> position;
  Paragraph paragraph;
  /// Sub- and superscript shrink glyphs without changing the font size.
  float scale = 1;
  std::optional<Color> color;
  int weight = 0;
  bool bold = false;
  bool italic = false;
  bool underline = false;
  bool strike = false;
  bool no_break = false;
  Case letter_case = Case::AsTyped;
  std::string font;
  std::string material;

  /// Of an inline sprite: its asset, and its name or index.
  std::string sprite_asset;
  std::string sprite_name;
  int sprite_index = 0;
};

/// Stands in the text for an inline sprite.
constexpr char32_t kInlineSprite = 0xFFFC;
/// Stands in the text for a `<space>` tag; its style's spacing is the width.
constexpr char32_t kInlineGap = 0x2060;

struct StyledCharacter {
  char32_t code;
  int style;
};

/// Text with its markup taken out.
struct StyledText {
  std::vector<TextStyle> styles;
  std::vector<StyledCharacter> characters;
  bool has_paragraph_tags = false;
  /// The first tag that changes the mesh in a way that is not modelled.
  std::string unmodelled_tag;

  /// Adds a character in the latest style.
  void push(char32_t code) { characters.push_back({code, static_cast<int>(styles.size()) - 1}); }
};

enum class Markup { None, Legacy, TextMeshPro };

/// Tags that the dialect does not know stay in the text, as they do in Unity.
StyledText parse_rich_text(std::u32string_view text, Markup markup, const TextStyle& base);
/// NGUI's `[b]`, `[ff0000]` and the like.
StyledText parse_bb_code(std::u32string_view text, const TextStyle& base);
/// RGB, RGBA, RRGGBB or RRGGBBAA.
std::optional<Color> parse_hex_color(std::string_view digits);
/// The text of a tag that opens at `start`, if it closes soon enough to be one.
std::optional<std::u32string_view> tag_at(std::u32string_view text, std::size_t start, char32_t closer);
std::string tag_text(std::u32string_view tag);

}  // namespace drydraw::text
