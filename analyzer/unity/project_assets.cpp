#include "analyzer/unity/project_assets.h"

#include "analyzer/unity/asset_readers.h"
#include "models/ui/builtins.h"

namespace drydraw::unity {

namespace {

void read_font_importer(const Project& project, const std::string& path, Font& font) {
  constexpr int kDynamic = -2;
  const std::string meta = project.source().read(path + ".meta").value_or("");
  YamlTree tree;
  const YamlNode importer = tree.parse(meta)["TrueTypeFontImporter"];
  font.fallbacks = importer["fallbackFontReferences"].references();
  font.fixed_characters = importer["forceTextureCase"].whole(kDynamic) != kDynamic;
}

}  // namespace

template <class Asset>
Asset ProjectAssets::native(AssetRef ref) const {
  const std::string* path = project_.index().path_of(ref.guid);
  if (path == nullptr && !is_builtin(ref.guid)) return missing_asset<Asset>(ref);
  const AssetFile& file = project_.asset_file(ref.guid);
  constexpr bool kOnGameObject = std::is_same_v<Asset, Font> || std::is_same_v<Asset, NguiAtlas>;
  if (const Asset* found = kOnGameObject ? file.find_or_first<Asset>(ref.id) : file.find<Asset>(ref.id)) return *found;
  if (path != nullptr && file.unknown.empty()) return missing_asset<Asset>(ref);
  Asset unread;
  unread.id = ref;
  unread.name = path == nullptr ? "a built-in asset" : *path;
  if constexpr (requires { unread.unknown; }) unread.unknown = file.unknown;
  if constexpr (requires { unread.unread; }) unread.unread = path != nullptr;
  return unread;
}

const TmpSettings& ProjectAssets::tmp_settings() const {
  return tmp_settings_.get([&] {
    const AssetRef ref = resource("TMP Settings");
    const auto* found = ref ? project_.asset_file(ref.guid).find_or_first<TmpSettings>(ref.id) : nullptr;
    return found == nullptr ? TmpSettings{} : *found;
  });
}

const std::vector<Sprite>& ProjectAssets::loose_sprites(Guid image) const {
  return loose_sprites_.get(image, [&] { return sprites_of_image(project_, image, file_of(image)); });
}

Sprite ProjectAssets::load_sprite(AssetRef ref) const {
  if (is_builtin(ref.guid)) return builtin_sprite(ref);
  Sprite sprite = missing_asset<Sprite>(ref);
  if (!is_image_file(file_of(ref.guid))) {
    sprite = native<Sprite>(ref);
  } else if (const auto found = std::ranges::find(loose_sprites(ref.guid), ref, &Sprite::id);
             found != loose_sprites(ref.guid).end()) {
    sprite = *found;
    sprite.rival_atlases = atlases().atlases_of(ref);
  } else if (!project_.texture_meta(ref.guid).unknown.empty()) {
    sprite = {ref, file_of(ref.guid)};
  }
  if (!sprite.image) sprite.image = sprite.texture = {ref.guid, kTextureId};
  if (!sprite.rival_atlases.empty()) {
    sprite.texture = sprite.rival_atlases.front();
    sprite.rival_atlases.erase(sprite.rival_atlases.begin());
  }
  return sprite;
}

Texture ProjectAssets::load_texture(AssetRef ref) const {
  if (is_builtin(ref.guid)) return builtin_texture(ref);
  if (ref.id == kAtlasId) return atlases().build(ref.guid).value_or(missing_asset<Texture>(ref));
  const std::string path = file_of(ref.guid);
  return is_image_file(path) ? texture_of_image(project_, ref.guid, path, platform_) : native<Texture>(ref);
}

Font ProjectAssets::load_font(AssetRef ref) const {
  const std::string path = file_of(ref.guid);
  if (!is_font_file(path)) return native<Font>(ref);
  const Timed timed(Phase::Assets);
  Font font;
  try {
    std::optional<std::string> bytes = read_content(project_.source(), path);
    if (!bytes) font.unknown = "is not in the checkout";
    if (bytes) font = read_font_file(std::move(*bytes));
    read_font_importer(project_, path, font);
  } catch (const InputError& error) {
    project_.problems().add(path, error);
    font.unknown = error.what();
  }
  font.id = font.source_font = ref;
  font.name = path;
  return font;
}

/// What a material has saved says much about its shader, but the shader itself has the last word.
Material ProjectAssets::load_material(AssetRef ref) const {
  auto material = native<Material>(ref);
  const Guid shader = material.shader.guid;
  if (const auto& code = shaders_.get(shader, [&] { return read_shader_code(project_.source(), file_of(shader)); })) {
    material.reads_clip_rect = contains(*code, "_ClipRect");
    material.passes = count_passes(*code);
  } else {
    material.passes = has_extension(file_of(shader), {".shadergraph"}) ? 0 : builtin_passes(ref, material.shader);
  }
  return material;
}

const Sprite& ProjectAssets::sprite(AssetRef ref) const {
  return sprites_.get(ref, [&] { return load_sprite(ref); });
}
const Texture& ProjectAssets::texture(AssetRef ref) const {
  return textures_.get(ref, [&] { return load_texture(ref); });
}
const Material& ProjectAssets::material(AssetRef ref) const {
  return materials_.get(ref, [&] { return load_material(ref); });
}
const NguiAtlas& ProjectAssets::ngui_atlas(AssetRef ref) const {
  return ngui_atlases_.get(ref, [&] {
    NguiAtlas atlas = native<NguiAtlas>(ref);
    // An empty sprite name means the first sprite only from NGUI 2018.3, which also brought atlases as assets.
    constexpr Guid kAtlasAssetScript{0x125B9F6E6906D6E4ULL, 0x897A443B3C12729CULL};
    if (!atlas.name.ends_with(".asset") && project_.index().path_of(kAtlasAssetScript) == nullptr)
      atlas.sprites.erase("");
    return atlas;
  });
}
const Animation& ProjectAssets::animation(AssetRef ref) const {
  return animations_.get(ref, [&] { return native<Animation>(ref); });
}

const Font& ProjectAssets::font(AssetRef ref) const {
  return is_builtin(ref.guid) ? default_font() : fonts_.get(ref, [&] { return load_font(ref); });
}

const Holdings& ProjectAssets::holdings(AssetRef ref) const {
  return holdings_.get(ref, [&] { return find_holdings(*this, ref); });
}

AssetRef ProjectAssets::resource(std::string_view name) const {
  const auto& by_name = resources_.get([&] {
    std::unordered_map<std::string, Guid> found;
    for (const std::string& path : project_.index().assets()) {
      if (contains(path, "/Resources/") && (path.ends_with(".asset") || path.ends_with(".mat")))
        found.emplace(lower_case(file_stem(path)), project_.index().guid_of(path));
    }
    return found;
  });
  const auto found = by_name.find(lower_case(name));
  constexpr FileId kMaterialId{2100000};
  return found == by_name.end()
             ? AssetRef{}
             : AssetRef{found->second, file_of(found->second).ends_with(".mat") ? kMaterialId : kScriptableObjectId};
}

std::string ProjectAssets::file_of(Guid guid) const {
  const std::string* path = project_.index().path_of(guid);
  return path == nullptr ? "" : *path;
}

}  // namespace drydraw::unity
