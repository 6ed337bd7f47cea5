#include "models/text/glyphs.h"

#include "models/text/unicode.h"
#include "models/ui/builtins.h"

namespace drydraw::text {

namespace {

Glyph scaled(Glyph glyph, float factor) {
  return {glyph.advance * factor, {glyph.ink.min * factor, glyph.ink.max * factor}, glyph.page};
}

/// In ems.
Glyph guessed_glyph(char32_t code) {
  if (const std::optional<Glyph> known = default_font().typeface->glyph(code)) return *known;
  return is_wide(code) ? Glyph{1, {{0.04F, -0.1F}, {0.96F, 0.82F}}} : Glyph{0.56F, {{0.05F, 0}, {0.51F, 0.7F}}};
}

}  // namespace

std::optional<Glyph> find_glyph(const Assets& assets, const Font& font, char32_t code) {
  if (const auto found = font.glyphs.find(code); found != font.glyphs.end()) return found->second;
  if (!font.source_font) return std::nullopt;
  const Font& source = font.source_font == font.id ? font : assets.font(font.source_font);
  // A font file that cannot be read is taken to have every character.
  const bool unknown = source.missing || !source.unknown.empty();
  std::optional<Glyph> glyph = source.typeface ? source.typeface->glyph(code) : std::nullopt;
  if (unknown) glyph = guessed_glyph(code);
  if (!glyph) return std::nullopt;
  glyph->page = std::max(0, static_cast<int>(font.pages.size()) - 1);
  return scaled(*glyph, font.point_size);
}

Glyph any_glyph(const Assets& assets, const Font& font, char32_t code) {
  if (const auto own = find_glyph(assets, font, code)) return *own;
  for (const AssetRef fallback : font.fallbacks) {
    if (const auto other = find_glyph(assets, assets.font(fallback), code)) return *other;
  }
  return scaled(guessed_glyph(code), font.point_size);
}

float kerning_of(const Font& font, char32_t left, char32_t right) {
  if (font.kerning.empty()) return 0;
  const auto found = font.kerning.find(Font::pair(left, right));
  return found == font.kerning.end() ? 0 : found->second;
}

const Font& measurable(const Stage& stage, ElementId element, const Font& font) {
  if (font.missing) {
    stage.notes.missing("the font", font.id, element);
  } else if (!font.unknown.empty()) {
    stage.notes.add({Note::Kind::UnreadableAsset,
                     font.name + ' ' + font.unknown + "; its text is measured with the default font", element,
                     font.id});
  } else {
    return font;
  }
  return default_font();
}

TextStyle to_style(FontStyle style) {
  TextStyle result;
  result.bold = style == FontStyle::Bold || style == FontStyle::BoldItalic;
  result.italic = style == FontStyle::Italic || style == FontStyle::BoldItalic;
  return result;
}

TextCell to_cell(StyledCharacter character, const Glyph& glyph, float scale) {
  TextCell cell;
  cell.code = character.code;
  cell.style = character.style;
  if (is_invisible(character.code)) return cell;
  const Glyph sized = scaled(glyph, scale);
  cell.advance = sized.advance;
  cell.ink = sized.ink;
  cell.quads = is_space(character.code) ? 0 : 1;
  return cell;
}

}  // namespace drydraw::text
