#include "analyzer/unity/asset_file.h"

#include "analyzer/unity/animation_assets.h"
#include "analyzer/unity/asset_readers.h"
#include "models/memory/formats.h"

namespace drydraw::unity {

namespace {

Texture read_embedded_texture(YamlNode fields) {
  Texture texture;
  texture.kind = Texture::Kind::Embedded;
  texture.import.readable = fields["m_IsReadable"].flag();
  const PixelSize size{std::clamp(fields["m_Width"].whole(), 0, 32768),
                       std::clamp(fields["m_Height"].whole(), 0, 32768)};
  const int mips = fields["m_MipCount"].whole(fields["m_MipMap"].flag() ? memory::full_mip_count(size) : 1);
  if (size.area() > 0) texture.surfaces = {{size, TextureFormat{fields["m_TextureFormat"].whole()}, std::max(mips, 1)}};
  return texture;
}

/// From 2019.1 the colour format is a GraphicsFormat, and before that a RenderTextureFormat.
TextureFormat render_format(YamlNode fields) {
  const int format = fields["m_ColorFormat"].whole();
  const bool graphics_format = fields["serializedVersion"].whole() >= 3;
  if (graphics_format ? format == 48 || format == 24 : format == 2) return TextureFormat::RgbaHalf;
  if (format == (graphics_format ? 52 : 11)) return memory::parse_format("RGBAFloat").value_or(TextureFormat::Rgba32);
  return (graphics_format ? format == 1 || format == 5 : format == 16) ? TextureFormat::R8 : TextureFormat::Rgba32;
}

Texture read_render_texture(YamlNode fields) {
  Texture texture = read_embedded_texture(fields);
  texture.kind = Texture::Kind::RenderTexture;
  texture.estimated = true;
  if (texture.surfaces.empty()) return texture;
  const PixelSize size = texture.surfaces.front().size;
  const int samples = std::clamp(fields["m_AntiAliasing"].whole(1), 1, 8);
  // A multisampled target is resolved into one more copy.
  texture.surfaces = {{size, render_format(fields), fields["m_MipMap"].flag() ? memory::full_mip_count(size) : 1,
                       samples > 1 ? samples + 1 : 1}};
  const int depth = fields["m_DepthStencilFormat"].or_else(fields["m_DepthFormat"]).whole();
  constexpr int kDepth16 = 90;
  if (depth != 0)
    texture.surfaces.push_back(
        {size, depth == 1 || depth == kDepth16 ? TextureFormat::Rgb565 : TextureFormat::Rgba32, 1, samples});
  return texture;
}

Sprite read_sprite_object(YamlNode fields, Guid own) {
  Sprite sprite;
  sprite.image = sprite.texture = fields.at("m_RD.texture").reference(own);
  sprite.size = read_rect(fields["m_Rect"]).size;
  sprite.border = read_insets(fields["m_Border"]);
  sprite.pixels_per_unit = fields["m_PixelsToUnits"].number(100);
  return sprite;
}

AtlasDefinition read_atlas(YamlNode fields) {
  AtlasDefinition atlas;
  const YamlNode data = fields["m_EditorData"].or_else(fields["m_ImporterData"]);
  atlas.packables = data["packables"].references();
  if (fields["m_IsVariant"].flag()) atlas.master = fields["m_MasterAtlas"].reference();
  read_atlas_settings(data, atlas);
  return atlas;
}

NguiAtlas read_ngui_atlas(YamlNode fields, Guid own) {
  NguiAtlas atlas;
  atlas.material = fields["material"].reference(own);
  atlas.replacement = fields["mReplacement"].reference(own);
  atlas.pixel_size = fields["mPixelSize"].number(1);
  for (const YamlNode entry : fields["mSprites"]) {
    const auto sides = [&](const std::string& prefix) {
      return Insets{entry[prefix + "Left"].number(), entry[prefix + "Bottom"].number(),
                    entry[prefix + "Right"].number(), entry[prefix + "Top"].number()};
    };
    atlas.sprites[entry["name"].text()] = {read_rect(entry), sides("border"), sides("padding")};
  }
  if (const YamlNode first = fields["mSprites"].first()) {
    atlas.sprites[""] = atlas.sprites[first["name"].text()];
    return atlas;
  }
  for (const YamlNode entry : fields["sprites"]) {  // The list of NGUI 2.x, which later versions convert.
    const Rect outer = read_rect(entry["outer"]);
    const Rect inner = read_rect(entry["inner"]);
    const Vec2 before = inner.position - outer.position;
    const Vec2 after = outer.size - inner.size - before;
    atlas.sprites[entry["name"].text()] = {outer, {before.x, after.y, after.x, before.y}, {}};
  }
  return atlas;
}

void read_content(AssetObject& object, ClassId class_id, YamlNode fields, Guid own) {
  switch (class_id) {
    case ClassId::Material:
      object.content = read_material(fields, own);
      break;
    case ClassId::Texture2D:
      object.content = read_embedded_texture(fields);
      break;
    case ClassId::RenderTexture:
      object.content = read_render_texture(fields);
      break;
    case ClassId::Sprite:
      object.content = read_sprite_object(fields, own);
      break;
    case ClassId::SpriteAtlas:
    case ClassId::SpriteAtlasAsset:
      object.content = read_atlas(fields);
      break;
    case ClassId::AnimationClip:
      object.content = read_clip(fields);
      break;
    case ClassId::AnimatorOverrideController:
      object.content = read_override_controller(fields, own);
      break;
    default:
      if (std::optional<Font> font = read_font_asset(fields, own))
        object.content = std::move(*font);
      else if (fields["material"] && (fields["mSprites"] || fields["sprites"]) &&
               fields["mReplacement"].or_else(fields["mSprites"]))
        object.content = read_ngui_atlas(fields, own);
      else if (fields["m_defaultFontAsset"])
        object.content = read_tmp_settings(fields);
  }
}

struct Namer {
  AssetRef id;
  std::string name;

  template <class Asset>
  void operator()(Asset& asset) const {
    if constexpr (requires { asset.name; }) {
      asset.id = id;
      asset.name = name;
    }
  }
};

/// A dynamic font may be saved with an empty atlas, which takes its full size with the first glyph.
void size_font_pages(AssetFile& file, const Font& font, YamlNode fields) {
  for (const AssetRef page : font.pages) {
    const auto object = page.guid == font.id.guid ? file.objects.find(page.id) : file.objects.end();
    auto* texture = object == file.objects.end() ? nullptr : std::get_if<Texture>(&object->second.content);
    if (texture == nullptr) continue;
    texture->kind = Texture::Kind::FontAtlas;
    if (!font.source_font) continue;
    texture->surfaces = {
        {{std::clamp(fields["m_AtlasWidth"].whole(), 1, 16384), std::clamp(fields["m_AtlasHeight"].whole(), 1, 16384)},
         TextureFormat::Alpha8}};
    texture->import.readable = true;
    texture->estimated = fields["m_IsMultiAtlasTexturesEnabled"].flag();
  }
}

bool is_asset_class(ClassId id) {
  return id != ClassId::GameObject && id != ClassId::Transform && id != ClassId::RectTransform &&
         id != ClassId::PrefabInstance;
}

}  // namespace

void read_atlas_settings(YamlNode settings, AtlasDefinition& atlas) {
  if (!settings["textureSettings"] && !settings["platformSettings"] && !settings["packingSettings"] &&
      !settings["bindAsDefault"])
    return;
  ImportSettings shared;
  shared.mipmaps = settings.at("textureSettings.generateMipMaps").flag();
  shared.readable = settings.at("textureSettings.readable").flag();
  shared.aniso_level = settings.at("textureSettings.anisoLevel").whole(1);
  shared.point_filtered = settings.at("textureSettings.filterMode").whole(1) == 0;
  shared.srgb = settings.at("textureSettings.sRGB").flag(true);
  const YamlNode packing = settings["packingSettings"].or_else(settings["packingParameters"]);
  shared.packs_tightly = packing["enableRotation"].flag() || packing["enableTightPacking"].flag();
  atlas.imports.fill(shared);
  read_platform_settings(settings["platformSettings"], atlas.imports);
  atlas.padding = packing["padding"].whole(4);
  atlas.included_in_build = settings["bindAsDefault"].flag(true);
  atlas.variant_scale = std::clamp(settings["variantMultiplier"].number(1), 0.01F, 1.0F);
}

AssetFile read_asset_file(std::string_view text, Guid guid, const std::string& path) {
  AssetFile file;
  YamlTree tree;
  ControllerReader controllers(guid);
  std::vector<UnityObject> objects = split_objects(text);
  // Fonts come after their textures, which they resize.
  std::ranges::stable_sort(objects, {},
                           [](const UnityObject& object) { return object.class_id == ClassId::MonoBehaviour; });
  for (const UnityObject& source : objects) {
    if (source.stripped || !is_asset_class(source.class_id)) continue;
    const YamlNode fields = source.parse(tree);
    AssetObject& object = file.objects[source.id];
    for (const HeldAsset& held : find_references(fields, guid)) object.references.push_back(held.asset);
    read_content(object, source.class_id, fields, guid);
    controllers.add(source, fields);
    const std::string name = fields["m_Name"].text();
    const bool is_clip = source.class_id == ClassId::AnimationClip && !name.empty();
    std::visit(Namer{{guid, source.id}, is_clip ? name : path}, object.content);
    if (const auto* font = std::get_if<Font>(&object.content)) size_font_pages(file, *font, fields);
  }
  for (auto& [id, controller] : controllers.finish()) {
    Namer{{guid, id}, path}(controller);
    file.objects[id].content = std::move(controller);
  }
  return file;
}

}  // namespace drydraw::unity
