#include "analyzer/unity/asset_readers.h"
#include "models/raster/bitmap.h"

namespace drydraw::unity {

namespace {

Glyph glyph_from(float advance, Vec2 bearing, Vec2 size, float scale) {
  return {advance * scale, {Vec2{bearing.x, bearing.y - size.y} * scale, Vec2{bearing.x + size.x, bearing.y} * scale}};
}

Glyph read_tmp_glyph(YamlNode entry, float scale) {
  const YamlNode metrics = entry["m_Metrics"];
  Glyph glyph =
      glyph_from(metrics["m_HorizontalAdvance"].number(),
                 {metrics["m_HorizontalBearingX"].number(), metrics["m_HorizontalBearingY"].number()},
                 {metrics["m_Width"].number(), metrics["m_Height"].number()}, scale * entry["m_Scale"].number(1));
  glyph.page = entry["m_AtlasIndex"].whole();
  return glyph;
}

/// The form that TextMeshPro had as a DLL.
Glyph read_old_tmp_glyph(YamlNode entry) {
  const float scale = entry["scale"].number(1);
  return glyph_from(entry["xAdvance"].number(), {entry["xOffset"].number(), entry["yOffset"].number()},
                    {entry["width"].number(), entry["height"].number()}, scale > 0 ? scale : 1);
}

char32_t code_of(YamlNode node) { return static_cast<char32_t>(node.integer()); }

FlatMap<std::int64_t, YamlNode> by_index(YamlNode table) {
  FlatMap<std::int64_t, YamlNode> glyphs;
  glyphs.reserve(table.count());
  for (const YamlNode entry : table) glyphs[entry["m_Index"].integer()] = entry;
  return glyphs;
}

void read_face(YamlNode fields, Font& font) {
  const bool current = fields.at("m_FaceInfo.m_PointSize").number() > 0;
  const auto value = [&](std::string_view now, std::string_view before) {
    return current ? fields["m_FaceInfo"][now] : fields["m_fontInfo"][before];
  };
  font.point_size = std::max(value("m_PointSize", "PointSize").number(1), 1.0F);
  font.scale = value("m_Scale", "Scale").number(1);
  font.ascent = value("m_AscentLine", "Ascender").number();
  font.descent = -value("m_DescentLine", "Descender").number();
  font.line_height = value("m_LineHeight", "LineHeight").number();
}

void read_kerning(YamlNode fields, const FlatMap<std::int64_t, char32_t>& codes, Font& font) {
  for (const YamlNode pair : fields.at("m_FontFeatureTable.m_GlyphPairAdjustmentRecords")) {
    const YamlNode first = pair["m_FirstAdjustmentRecord"];
    const YamlNode second = pair["m_SecondAdjustmentRecord"];
    const auto left = codes.find(first["m_GlyphIndex"].integer());
    const auto right = codes.find(second["m_GlyphIndex"].integer());
    if (left != codes.end() && right != codes.end()) {
      font.kerning.emplace(
          Font::pair(left->second, right->second),
          first.at("m_GlyphValueRecord.m_XAdvance").number() + second.at("m_GlyphValueRecord.m_XAdvance").number());
    }
  }
}

Font read_tmp_font(YamlNode fields, Guid own) {
  Font font;
  read_face(fields, font);
  auto glyphs = by_index(fields["m_GlyphTable"]);
  FlatMap<std::int64_t, char32_t> codes;
  codes.reserve(glyphs.size());
  font.glyphs.reserve(glyphs.size());
  for (const YamlNode entry : fields["m_CharacterTable"]) {
    const std::int64_t index = entry["m_GlyphIndex"].integer();
    font.glyphs[code_of(entry["m_Unicode"])] = read_tmp_glyph(glyphs[index], entry["m_Scale"].number(1));
    codes.emplace(index, code_of(entry["m_Unicode"]));
  }
  for (const YamlNode entry : font.glyphs.empty() ? fields["m_glyphInfoList"] : YamlNode{})
    font.glyphs[code_of(entry["id"])] = read_old_tmp_glyph(entry);
  read_kerning(fields, codes, font);
  font.material = fields["material"].or_else(fields["m_Material"]).reference(own);
  font.pages = fields["m_AtlasTextures"].references(own);
  if (const AssetRef old = fields["atlas"].reference(own); old && font.pages.empty()) font.pages = {old};
  font.fallbacks = fields["m_FallbackFontAssetTable"].or_else(fields["fallbackFontAssets"]).references(own);
  for (const YamlNode weight : fields["m_FontWeightTable"].or_else(fields["fontWeights"])) {
    font.weights.insert(font.weights.end(),
                        {weight["regularTypeface"].reference(own), weight["italicTypeface"].reference(own)});
  }
  font.normal_spacing = fields["normalSpacingOffset"].number();
  font.bold_spacing = fields["boldSpacing"].number(font.bold_spacing);
  if (fields["m_AtlasPopulationMode"].flag()) font.source_font = fields["m_SourceFontFile"].reference(own);
  return font;
}

Font read_tmp_sprites(YamlNode fields, Guid own) {
  Font sheet;
  read_face(fields, sheet);
  auto glyphs = by_index(fields["m_SpriteGlyphTable"].or_else(fields["m_GlyphTable"]));
  for (const YamlNode entry : fields["m_SpriteCharacterTable"]) {
    sheet.symbols.push_back({entry["m_Name"].text(), code_of(entry["m_Unicode"]),
                             read_tmp_glyph(glyphs[entry["m_GlyphIndex"].integer()], entry["m_Scale"].number(1))});
  }
  for (const YamlNode entry : sheet.symbols.empty() ? fields["spriteInfoList"] : YamlNode{})
    sheet.symbols.push_back({entry["name"].text(), code_of(entry["unicode"]), read_old_tmp_glyph(entry)});
  sheet.material = fields["material"].or_else(fields["m_Material"]).reference(own);
  sheet.pages = {fields["spriteSheet"].reference(own)};
  sheet.fallbacks = fields["fallbackSpriteAssets"].references(own);
  return sheet;
}

Font read_ngui_font(YamlNode fields, Guid own) {
  enum Type { Automatic, Bitmap, Reference, Dynamic };
  const int type = fields["mType"].whole(Automatic);
  const YamlNode bitmap = fields["mFont"];
  Font font;
  font.material = fields["mMat"].reference(own);
  if (type == Automatic || type == Reference) font.replacement = fields["mReplacement"].reference(own);
  if (type == Automatic || type == Dynamic) font.source_font = fields["mDynamicFont"].reference(own);
  if (!font.source_font) font.atlas = fields["mAtlas"].reference(own);
  font.symbol_atlas = fields["mSybolAtlas"].reference(own);  // NGUI's spelling.
  font.point_size = font.line_height = std::max(bitmap["mSize"].number(16), 1.0F);
  font.ascent = std::clamp(bitmap["mBase"].number(font.point_size), 0.0F, font.point_size);
  font.descent = font.point_size - font.ascent;
  for (const YamlNode entry : bitmap["mSaved"]) {
    font.glyphs[code_of(entry["index"])] =
        glyph_from(entry["advance"].number(), {entry["offsetX"].number(), font.ascent - entry["offsetY"].number()},
                   {entry["width"].number(), entry["height"].number()}, 1);
  }
  for (const YamlNode entry : fields["mSymbols"]) font.symbols.push_back({entry["sequence"].text(), 0, {}});
  return font;
}

/// A .fontsettings file: glyphs cut from a texture by hand.
Font read_custom_font(YamlNode fields, Guid own) {
  Font font;
  font.material = fields["m_DefaultMaterial"].reference(own);
  font.line_height = std::max(fields["m_LineSpacing"].number(), 1.0F);
  font.resizes = fields["m_FontSize"].number() >= 1;
  font.point_size = font.resizes ? fields["m_FontSize"].number() : font.line_height;
  // One made by hand has no ascent, and its glyphs hang from the top of the line.
  const float ascent = fields["m_Ascent"].number();
  font.ascent = ascent > 0 ? ascent : font.line_height;
  font.descent = ascent > 0 ? -fields["m_Descent"].number() : 0;
  for (const YamlNode entry : fields["m_CharacterRects"]) {
    const YamlNode box = entry["vert"];
    font.glyphs[static_cast<char32_t>(entry["index"].whole() + fields["m_AsciiStartOffset"].whole())] =
        glyph_from(entry["advance"].or_else(entry["width"]).number(),
                   {box["x"].number(), font.ascent - ascent + box["y"].number()},
                   {box["width"].number(), std::abs(box["height"].number())}, 1);
  }
  return font;
}

}  // namespace

std::optional<Font> read_font_asset(YamlNode fields, Guid own) {
  if (fields["spriteSheet"] && (fields["m_SpriteCharacterTable"] || fields["spriteInfoList"]))
    return read_tmp_sprites(fields, own);
  if (fields["m_CharacterTable"] || fields["m_glyphInfoList"]) return read_tmp_font(fields, own);
  if (fields["mDynamicFont"] || fields["mFont"]["mSaved"] || fields["mUVRect"]) return read_ngui_font(fields, own);
  if (fields["m_CharacterRects"]) return read_custom_font(fields, own);
  return std::nullopt;
}

TmpSettings read_tmp_settings(YamlNode fields) {
  return {fields["m_defaultFontAsset"].reference(), fields["m_defaultSpriteAsset"].reference(),
          fields["m_fallbackFontAssets"].references(), fields["m_matchMaterialPreset"].flag(true),
          fields["m_missingGlyphCharacter"].whole()};
}

}  // namespace drydraw::unity
