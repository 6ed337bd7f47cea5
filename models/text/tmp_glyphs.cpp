#include "models/text/tmp_glyphs.h"

#include "models/text/glyphs.h"
#include "models/text/unicode.h"
#include "models/ui/builtins.h"

namespace drydraw::text {

namespace {

TextureKey page_of(const Font& font, int page) {
  const bool exists = page >= 0 && page < static_cast<int>(font.pages.size());
  return {TextureKey::Kind::Font, exists ? font.pages[page] : font.id};
}

/// Advance, left, bottom, right and top, in the pixels of the atlas.
// NOLINTNEXTLINE(modernize-avoid-c-arrays): the table decides the length.
constexpr std::int8_t kStandInGlyphs[][5] = {
#include "models/text/tmp_default_metrics.inc"
};

/// For a font that is not there. In ems.
Glyph stand_in_glyph(const Assets& assets, char32_t code) {
  if (code < ' ' || code - ' ' >= std::size(kStandInGlyphs)) return any_glyph(assets, default_font(), code);
  const auto ems = [&](int index) { return static_cast<float>(kStandInGlyphs[code - ' '][index]) / kStandInPointSize; };
  return {ems(0), {{ems(1), ems(2)}, {ems(3), ems(4)}}};
}

AssetRef face_for(const Font& font, const TextStyle& style) {
  constexpr int kRegular = 4;
  constexpr int kBold = 7;
  const int weight = style.bold ? kBold : style.weight / 100;
  const std::size_t index = 2 * static_cast<std::size_t>(std::max(weight, 0)) + (style.italic ? 1 : 0);
  return (weight != kRegular || style.italic) && index < font.weights.size() ? font.weights[index] : AssetRef{};
}

}  // namespace

TmpGlyphFinder::TmpGlyphFinder(const Stage& stage, ElementId element, const TmpText& text)
    : stage_(stage),
      element_(element),
      text_(text),
      settings_(stage.assets.tmp_settings()),
      font_ref_(text.font ? text.font : settings_.default_font),
      primary_(font_ref_ ? &usable(font_ref_) : &default_font()),
      material_(text.material) {
  if (primary_ == &default_font()) {
    if (!material_) material_ = font_ref_ ? font_ref_ : kDefaultFont;
    return;
  }
  // TextMeshPro drops a material that was made for another font's atlas.
  const Material* material = material_ ? &stage.assets.material(material_) : nullptr;
  if (material != nullptr && material->missing) stage.notes.missing("the material", material_, element);
  if (material == nullptr || (material->main_texture && material->main_texture != page_of(*primary_, 0).asset)) {
    material_ = primary_->material ? primary_->material : primary_->id;
  }
}

TextSlot TmpGlyphFinder::primary_slot() const {
  return {{.asset = material_},
          primary_ == &default_font() ? TextureKey{TextureKey::Kind::Font, material_} : page_of(*primary_, 0)};
}

const Font& TmpGlyphFinder::usable(AssetRef ref) { return measurable(stage_, element_, stage_.assets.font(ref)); }

std::optional<TmpGlyphFinder::Found> TmpGlyphFinder::search(const Font& font, char32_t code, const TextStyle& style,
                                                            std::vector<const Font*>& seen) {
  if (const AssetRef face = face_for(font, style)) {
    const Font& styled = stage_.assets.font(face);
    if (const auto glyph = find_glyph(stage_.assets, styled, code)) return Found{*glyph, &styled, true};
  }
  if (const auto glyph = find_glyph(stage_.assets, font, code)) {
    // Only to leave a note, if the glyph came from a font file that cannot be read.
    if (font.source_font && !font.glyphs.contains(code)) usable(font.source_font);
    return Found{*glyph, &font, false};
  }
  if (std::ranges::find(seen, &font) != seen.end()) return std::nullopt;
  seen.push_back(&font);
  for (const AssetRef ref : font.fallbacks) {
    const Font& fallback = usable(ref);
    if (&fallback == &default_font()) continue;
    if (auto found = search(fallback, code, style, seen)) return found;
  }
  return std::nullopt;
}

std::optional<TmpGlyphFinder::Found> TmpGlyphFinder::search_project(char32_t code, const TextStyle& style,
                                                                    std::vector<const Font*>& seen) {
  Font project;
  project.fallbacks = settings_.fallback_fonts;
  if (settings_.default_font) project.fallbacks.push_back(settings_.default_font);
  auto found = search(project, code, style, seen);
  std::erase(seen, &project);
  return found;
}

std::optional<TmpGlyph> TmpGlyphFinder::find_sprite(AssetRef asset, char32_t code, const TextStyle& style, int depth) {
  constexpr int kDeepest = 4;
  if (!asset || depth > kDeepest) return std::nullopt;
  const Font& sheet = stage_.assets.font(asset);
  if (sheet.missing && code == kInlineSprite) stage_.notes.missing("the sprite asset", asset, element_);
  for (int index = 0; const FontSymbol& symbol : sheet.symbols) {
    const bool named = style.sprite_name.empty() ? index++ == style.sprite_index : symbol.name == style.sprite_name;
    if (code == kInlineSprite ? named : symbol.code == code) {
      return TmpGlyph{
          symbol.glyph, &sheet, {{.asset = sheet.material ? sheet.material : sheet.id}, page_of(sheet, 0)}, true};
    }
  }
  for (const AssetRef fallback : sheet.fallbacks) {
    if (auto found = find_sprite(fallback, code, style, depth + 1)) return found;
  }
  return std::nullopt;
}

TmpGlyph TmpGlyphFinder::drawn_with(const Found& found, const Font& chosen, const TextStyle& style) const {
  TextSlot slot = &chosen == primary_ ? primary_slot() : TextSlot{{.asset = chosen.material}, page_of(chosen, 0)};
  if (const AssetRef named = style.material.empty() ? AssetRef{} : stage_.assets.resource(style.material))
    slot.material.asset = named;
  if (found.font != &chosen || found.glyph.page != 0) {
    slot.texture = page_of(*found.font, found.glyph.page);
    const bool own_material = found.font != &chosen && !settings_.match_material_preset;
    if (own_material) slot.material.asset = found.font->material;
    if (!own_material || found.glyph.page != 0) slot.material.copied_for = slot.texture.asset;
  }
  return {found.glyph, found.font, slot, false, found.true_style};
}

TmpGlyph TmpGlyphFinder::find(char32_t code, const TextStyle& style) {
  const AssetRef named_font = style.font.empty() ? AssetRef{} : stage_.assets.resource(style.font);
  const Font& chosen = named_font ? usable(named_font) : *primary_;
  if (is_invisible(code)) return drawn_with({{}, &chosen, false}, chosen, style);
  if (code == kInlineSprite) {
    const AssetRef own = text_.sprite_asset ? text_.sprite_asset : settings_.default_sprites;
    if (auto sprite =
            find_sprite(style.sprite_asset.empty() ? own : stage_.assets.resource(style.sprite_asset), code, style))
      return *sprite;
  }
  if (&chosen == &default_font())
    return drawn_with({stand_in_glyph(stage_.assets, code), &chosen, false}, chosen, style);

  std::vector<const Font*> seen;
  if (const auto found = search(chosen, code == '\t' ? ' ' : code, style, seen))
    return drawn_with(*found, chosen, style);
  if (auto sprite = find_sprite(text_.sprite_asset, code, style)) return *sprite;
  if (const auto found = search_project(code, style, seen)) return drawn_with(*found, chosen, style);
  if (auto sprite = find_sprite(settings_.default_sprites, code, style)) return *sprite;

  constexpr char32_t kWhiteSquare = 0x25A1;
  const char32_t placeholder =
      settings_.missing_glyph > 0 ? static_cast<char32_t>(settings_.missing_glyph) : kWhiteSquare;
  if (code != placeholder && code != ' ') return find(is_space(code) ? U' ' : placeholder, style);
  return drawn_with({find_glyph(stage_.assets, chosen, ' ').value_or(Glyph{}), &chosen, false}, chosen, style);
}

}  // namespace drydraw::text
