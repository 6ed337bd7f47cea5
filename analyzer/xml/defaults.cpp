#include "analyzer/xml/defaults.h"

#include "analyzer/xml/forms.h"
#include "models/base/limits.h"
#include "models/ui/builtins.h"
#include "models/ui/ngui_components.h"

namespace drydraw::xml {

namespace {

/// The records of one kind, with those that a reference implies added on first use.
template <class Record>
class NamedRecords {
 public:
  NamedRecords(std::vector<Record>& records, const std::map<AssetRef, std::string>& names)
      : records_(records), names_(names) {
    for (std::size_t index = 0; index < records.size(); ++index) places_[records[index].ref] = index;
  }

  bool has(AssetRef ref) const { return places_.contains(ref); }

  /// Null for an asset with a GUID. Good until the next call.
  Record* need(AssetRef ref) {
    const auto name = names_.find(ref);
    if (name == names_.end()) return nullptr;
    const auto [place, added] = places_.try_emplace(ref, records_.size());
    if (added) {
      Record& record = records_.emplace_back();
      record.ref = ref;
      record.id = record.asset.name = name->second;
    }
    return &records_[place->second];
  }

 private:
  std::vector<Record>& records_;
  const std::map<AssetRef, std::string>& names_;
  std::map<AssetRef, std::size_t> places_;
};

class Completer {
 public:
  Completer(FileRecord& file, const std::map<AssetRef, std::string>& names)
      : file_(file),
        sprites_(file.sprites, names),
        textures_(file.textures, names),
        materials_(file.materials, names),
        fonts_(file.fonts, names),
        atlases_(file.ngui_atlases, names),
        animations_(file.animations, names),
        holders_(file.holdings, names) {}

  void run(const Screen& screen) {
    std::vector<std::pair<AssetRef, AssetKind>> uses;
    const auto use = [&](AssetRef ref, AssetKind kind) { uses.emplace_back(ref, kind); };
    for_each_asset(assets_form(file_), use);
    for_each_component_asset(screen, use);
    for (const auto& [ref, kind] : uses) declare(ref, kind);
    for (NguiAtlasRecord& atlas : file_.ngui_atlases) complete_atlas(atlas);
    add_regions(screen);
    for (FontRecord& font : file_.fonts) complete_font(font);
    for (SpriteRecord& sprite : file_.sprites) complete_sprite(sprite);
    for (const auto& [ref, kind] : uses) declare_holder(ref);
    for (TextureRecord& texture : file_.textures) complete_texture(texture);
  }

 private:
  void declare(AssetRef ref, AssetKind kind) {
    if (kind == AssetKind::Sprite) sprites_.need(ref);
    if (kind == AssetKind::Texture) textures_.need(ref);
    if (kind == AssetKind::Material) materials_.need(ref);
    if (kind == AssetKind::NguiAtlas) atlases_.need(ref);
    if (kind == AssetKind::Font && !fonts_.has(ref)) {
      if (FontRecord* font = fonts_.need(ref)) font->asset.unknown = "is not declared";
    }
    if (kind == AssetKind::Animation && !animations_.has(ref)) {
      if (auto* animation = animations_.need(ref)) animation->asset.missing = true;
    }
  }

  void declare_holder(AssetRef ref) {
    if (sprites_.has(ref) || textures_.has(ref) || materials_.has(ref) || fonts_.has(ref) || atlases_.has(ref) ||
        animations_.has(ref) || holders_.has(ref))
      return;
    HoldingsRecord* holder = holders_.need(ref);
    const bool is_shader =
        std::ranges::any_of(file_.materials, [&](const auto& material) { return material.asset.shader == ref; });
    if (holder != nullptr && !is_shader) holder->asset.unknown = "is not declared";
  }

  /// An atlas is its own material, which draws the texture of the same id.
  void complete_atlas(NguiAtlasRecord& atlas) {
    if (!atlas.unity.empty() || atlas.asset.material || atlas.asset.replacement) return;
    atlas.asset.material = atlas.ref;
    AssetRef& texture = materials_.need(atlas.ref)->asset.main_texture;
    if (!texture) texture = textures_.need(atlas.ref)->ref;
  }

  /// An atlas that lists no regions has every one that is asked of it.
  void add_regions(const Screen& screen) {
    for (NguiAtlasRecord& atlas : file_.ngui_atlases) {
      if (!atlas.unity.empty() || !atlas.regions.empty()) continue;
      for (const Element& element : screen.elements) {
        const auto* sprite = element.find<NguiSprite>();
        if (sprite != nullptr && sprite->atlas == atlas.ref)
          atlas.regions.push_back({sprite->sprite, {{{}, sprite->size}, {}, {}}});
      }
    }
  }

  /// A font that lists no glyphs has the default font's.
  void complete_font(FontRecord& record) {
    if (!record.unity.empty()) return;
    Font& font = record.asset;
    if (!font.material) materials_.need(record.ref);
    if (record.glyphs.empty() && record.outlines.empty() && record.symbols.empty() && !font.source_font)
      font.typeface = default_font().typeface;
    if (font.typeface || !record.outlines.empty()) font.source_font = record.ref;
    if (font.line_height != 0) return;
    font.ascent = default_font().ascent * font.point_size;
    font.descent = default_font().descent * font.point_size;
    font.line_height = default_font().line_height * font.point_size;
  }

  /// A sprite is the whole of the texture of the same id.
  void complete_sprite(SpriteRecord& record) {
    if (!record.unity.empty()) return;
    Sprite& sprite = record.asset;
    if (!sprite.image) sprite.image = record.ref;
    std::optional<PixelSize> pixels;
    if (sprite.size) pixels = PixelSize{to_int(std::ceil(sprite.size->x)), to_int(std::ceil(sprite.size->y))};
    if (pixels &&
        (std::min(pixels->width, pixels->height) < 0 || std::max(pixels->width, pixels->height) > limits::kImageSide)) {
      throw InputError("the size of the sprite '" + record.id + "' must be from 0 to " +
                       std::to_string(limits::kImageSide) + " pixels a side");
    }
    bool has_alpha = true;
    if (TextureRecord* image = textures_.need(sprite.image)) {
      if (!image->size && sprite.image == record.ref) image->size = pixels;
      if (!sprite.size && image->size) {
        pixels = image->size;
        sprite.size = image->size->vec();
      }
      has_alpha = image->has_alpha;
    }
    TextureRecord* atlas = textures_.need(record.atlas);
    if (atlas == nullptr) return;
    atlas->asset.kind = Texture::Kind::Atlas;
    std::vector<AtlasMember>& members = atlas->asset.members;
    if (std::ranges::find(members, record.ref, &AtlasMember::sprite) == members.end())
      members.push_back({record.ref, pixels, has_alpha, 0, {}});
  }

  static void complete_texture(TextureRecord& record) {
    Texture& texture = record.asset;
    if (!record.unity.empty()) return;
    if (texture.kind == Texture::Kind::Atlas && record.size && record.surfaces.empty()) {
      throw InputError("the atlas '" + record.id +
                       "' takes its size from its sprites; to fix a page's size, give it a <surface>");
    }
    const bool sized = (record.size && record.size->width > 0 && record.size->height > 0) || !record.surfaces.empty() ||
                       !texture.members.empty();
    if (!sized && texture.unknown.empty()) texture.unknown = "is not declared with a size";
  }

  FileRecord& file_;
  NamedRecords<SpriteRecord> sprites_;
  NamedRecords<TextureRecord> textures_;
  NamedRecords<Declared<Material>> materials_;
  NamedRecords<FontRecord> fonts_;
  NamedRecords<NguiAtlasRecord> atlases_;
  NamedRecords<Declared<Animation>> animations_;
  NamedRecords<HoldingsRecord> holders_;
};

}  // namespace

void complete_assets(FileRecord& file, const Screen& screen, const std::map<AssetRef, std::string>& names) {
  if (names.empty()) return;
  // An id then serves as a file name, in edits and in findings.
  Completer(file, names).run(screen);
  file.for_each_declaration([](Declaration& record) {
    if (record.unity.empty() && record.file.empty()) record.file = record.id;
  });
  for (const auto& [ref, name] : names) file.resources.insert(file.resources.begin(), {name, ref});
}

}  // namespace drydraw::xml
