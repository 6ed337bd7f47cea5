#include "analyzer/xml/asset_table.h"

#include "analyzer/xml/forms.h"
#include "models/base/strings.h"
#include "models/memory/formats.h"
#include "models/memory/import.h"
#include "models/ui/builtins.h"

namespace drydraw::xml {

namespace {

class ListedTypeface : public Typeface {
 public:
  explicit ListedTypeface(const std::vector<GlyphRecord>& outlines) {
    for (const GlyphRecord& outline : outlines) {
      if (!outline.bold) glyphs_[outline.code] = outline.glyph;
    }
  }

  std::optional<Glyph> glyph(char32_t code) const override {
    const auto found = glyphs_.find(static_cast<int>(code));
    return found == glyphs_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  std::map<int, Glyph> glyphs_;
};

Font font_from(const FontRecord& record) {
  Font font = record.asset;
  for (const GlyphRecord& glyph : record.glyphs) font.glyphs[static_cast<char32_t>(glyph.code)] = glyph.glyph;
  for (const GlyphRecord& symbol : record.symbols)
    font.symbols.push_back({symbol.name, static_cast<char32_t>(symbol.code), symbol.glyph});
  for (const KerningRecord& pair : record.kerning)
    font.kerning[Font::pair(static_cast<char32_t>(pair.left), static_cast<char32_t>(pair.right))] = pair.amount;
  if (record.is_file || !record.outlines.empty()) font.typeface = std::make_shared<ListedTypeface>(record.outlines);
  return font;
}

Sprite undeclared_sprite(AssetRef ref) {
  if (is_builtin(ref.guid)) return builtin_sprite(ref);
  auto sprite = missing_asset<Sprite>(ref);
  sprite.image = sprite.texture = {ref.guid, kTextureId};
  return sprite;
}

Holdings undeclared_holdings(AssetRef ref) {
  auto holdings = missing_asset<Holdings>(ref);
  holdings.missing = !is_builtin(ref.guid);
  return holdings;
}

}  // namespace

std::map<AssetRef, Holdings> implied_holdings(FileRecord& file) {
  std::map<AssetRef, Holdings> implied;
  file.for_each_declaration([&]<class Record>(Record& record) {
    if constexpr (!std::is_same_v<Record, HoldingsRecord>) {
      Holdings& holdings =
          implied.try_emplace(record.ref, Holdings{record.ref, record.asset.name, {}, record.asset.missing, {}, {}})
              .first->second;
      if constexpr (std::is_same_v<Record, TextureRecord>) {
        // A sprite that is also its own image has already said what it binds.
        if (holdings.textures.empty()) holdings.textures = {record.ref};
      } else if constexpr (std::is_same_v<Record, SpriteRecord>) {
        holdings.textures = record.asset.rival_atlases;
        holdings.textures.push_back(record.atlas ? record.atlas : record.asset.image);
      } else {
        for_each_asset(form_of(record), [&](AssetRef ref, AssetKind) {
          if (ref != record.ref) holdings.references.push_back(ref);
        });
      }
    }
  });
  return implied;
}

Texture texture_from(const TextureRecord& record, const BuildTarget& target) {
  Texture texture = record.asset;
  if (record.size) texture.source = SourceImage{*record.size, record.has_alpha, record.hdr};
  if (texture.unknown.empty() && !texture.missing) memory::build_texture(texture, target);
  if (record.surfaces.empty()) return texture;
  texture.surfaces.clear();
  for (const SurfaceRecord& page : record.surfaces)
    texture.surfaces.emplace_back(page.surface).size = page.size.value_or(PixelSize{});
  texture.fallback = record.asset.fallback;
  texture.unknown = record.asset.unknown;
  for (const Surface& surface : texture.surfaces) {
    if (texture.unknown.empty() && memory::find_format(surface.format) == nullptr)
      texture.unknown = "has the unknown " + memory::format_name(surface.format);
  }
  texture.estimated = record.asset.estimated;
  return texture;
}

AssetTable::AssetTable(FileRecord file, std::map<Guid, std::string> files)
    : settings_(file.settings), tmp_(file.tmp), files_(std::move(files)) {
  file.for_each_declaration([&](auto& record) {
    record.asset.id = record.ref;
    if (!record.file.empty()) files_[record.ref.guid] = record.file;
  });
  holdings_.declared = implied_holdings(file);
  for (const auto& [name, ref] : file.resources) resources_[lower_case(name)] = ref;
  for (const SpriteRecord& record : file.sprites)
    (sprites_.declared[record.ref] = record.asset).texture = record.atlas ? record.atlas : record.asset.image;
  for (const TextureRecord& record : file.textures)
    textures_.declared[record.ref] = texture_from(record, settings_.target);
  for (const auto& record : file.materials) materials_.declared[record.ref] = record.asset;
  for (const FontRecord& record : file.fonts) fonts_.declared[record.ref] = font_from(record);
  for (const NguiAtlasRecord& record : file.ngui_atlases)
    (ngui_atlases_.declared[record.ref] = record.asset).sprites = {record.regions.begin(), record.regions.end()};
  for (const auto& record : file.animations) animations_.declared[record.ref] = record.asset;
  for (const HoldingsRecord& record : file.holdings) {
    holdings_.declared[record.ref] = record.asset;
    if (record.same_as) same_holdings_[record.ref] = record.same_as;
  }
}

const Sprite& AssetTable::sprite(AssetRef ref) const { return sprites_.get(ref, undeclared_sprite); }

const Texture& AssetTable::texture(AssetRef ref) const {
  return textures_.get(ref, is_builtin(ref.guid) ? builtin_texture : missing_asset<Texture>);
}

const Font& AssetTable::font(AssetRef ref) const { return is_builtin(ref.guid) ? default_font() : fonts_.get(ref); }

const Holdings& AssetTable::holdings(AssetRef ref) const {
  const auto same = same_holdings_.find(ref);
  return holdings_.get(same == same_holdings_.end() ? ref : same->second, undeclared_holdings);
}

AssetRef AssetTable::resource(std::string_view name) const {
  const auto found = resources_.find(lower_case(name));
  return found == resources_.end() ? AssetRef{} : found->second;
}

std::string AssetTable::file_of(Guid guid) const {
  const auto found = files_.find(guid);
  return found == files_.end() ? std::string() : found->second;
}

}  // namespace drydraw::xml
