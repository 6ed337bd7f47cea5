#include "analyzer/unity/texture_meta.h"

#include <map>

#include "models/base/error.h"
#include "models/base/strings.h"

namespace drydraw::unity {

namespace {

using Compression = ImportSettings::Compression;
using ImportType = ImportSettings::Type;

constexpr EditorVersion kUpgradesOldMetas{5, 5};

template <class Enum>
Enum to_enum(YamlNode node, Enum fallback, Enum last) {
  const int value = node.whole(-1);
  return value >= 0 && value <= static_cast<int>(last) ? static_cast<Enum>(value) : fallback;
}

ImportType type_of(YamlNode importer) {
  switch (importer["textureType"].whole(-1)) {
    case 0:
      return ImportType::Default;
    case 1:
      return ImportType::NormalMap;
    case 2:
      return ImportType::Gui;
    case 7:
      return ImportType::Cursor;
    case 8:
      return ImportType::Sprite;
    case 10:
      return ImportType::SingleChannel;
    // Never set, or the old "Advanced".
    case -1:
    case 5:
      return importer["spriteMode"].flag() ? ImportType::Sprite : ImportType::Default;
    default:
      return ImportType::Other;
  }
}

ImportSettings shared_settings(YamlNode importer) {
  ImportSettings settings;
  settings.type = type_of(importer);
  settings.mipmaps = importer.at("mipmaps.enableMipMap").flag();
  settings.readable = importer["isReadable"].flag();
  settings.aniso_level = importer.at("textureSettings.aniso").whole(1);
  settings.point_filtered = importer.at("textureSettings.filterMode").whole(1) == 0;
  settings.srgb = importer.at("mipmaps.sRGBTexture").flag(!importer.at("mipmaps.linearTexture").flag());
  settings.red_channel = importer["singleChannelComponent"].flag();
  settings.npot_scale =
      to_enum(importer["nPOTScale"], ImportSettings::NpotScale::None, ImportSettings::NpotScale::Smaller);
  const auto old_alpha = importer["grayScaleToAlpha"].flag() ? ImportSettings::AlphaSource::Brightness
                                                             : ImportSettings::AlphaSource::Input;
  settings.alpha_source = to_enum(importer["alphaUsage"], old_alpha, ImportSettings::AlphaSource::Brightness);
  return settings;
}

void read_platform_entry(YamlNode entry, ImportSettings& settings) {
  const auto field = [&](std::string_view in_meta, std::string_view in_atlas) {
    return entry[in_meta].or_else(entry[in_atlas]);
  };
  settings.max_size = std::clamp(field("maxTextureSize", "m_MaxTextureSize").whole(2048), 1, 16384);
  settings.format = TextureFormat{std::max(field("textureFormat", "m_TextureFormat").whole(-1), -1)};
  settings.compression =
      to_enum(field("textureCompression", "m_TextureCompression"), Compression::Normal, Compression::Low);
  settings.crunched = field("crunchedCompression", "m_CrunchedCompression").flag();
  settings.split_alpha = field("allowsAlphaSplitting", "m_AllowsAlphaSplitting").flag();
  settings.etc2_fallback = to_enum(field("androidETC2FallbackOverride", "m_AndroidETC2FallbackOverride"),
                                   ImportSettings::Etc2Fallback::BuildSetting, ImportSettings::Etc2Fallback::HalfSize);
}

/// Before Unity 5.5 the format was one number. Later editors turn a default one back into "automatic".
void read_old_entry(YamlNode entry, bool is_default, EditorVersion editor, ImportSettings& settings) {
  read_platform_entry(entry, settings);
  const int code = entry["textureFormat"].whole(-1);
  if (code == -3 || code == -6) settings.compression = Compression::None;
  if (code == -2 && editor < kUpgradesOldMetas) settings.compression = Compression::SixteenBit;
  settings.crunched = code == -5;
  if (!is_default || code < 0 || editor < kUpgradesOldMetas) return;
  settings.format = TextureFormat::Automatic;
  if (code <= 7 || code == 13) settings.compression = Compression::None;
  if (code == 3 || code == 7) settings.alpha_source = ImportSettings::AlphaSource::None;
  if (code == 1) settings.type = ImportType::SingleChannel;
}

void read_old_settings(YamlNode importer, EditorVersion editor, PlatformImports& imports) {
  for (std::size_t platform = 0; platform < imports.size(); ++platform) {
    YamlNode chosen;
    for (const YamlNode entry : importer["buildTargetSettings"]) {
      if (names_platform(entry["buildTarget"].raw(), static_cast<Platform>(platform))) chosen = entry;
    }
    read_old_entry(chosen.or_else(importer), !chosen, editor, imports[platform]);
  }
}

/// Tables can keep the names of deleted sprites, so ids go by name and not by position.
std::map<std::string, FileId> sprite_ids(YamlNode importer) {
  std::map<std::string, FileId> ids;
  for (const YamlNode entry : importer["fileIDToRecycleName"]) ids[entry.text()] = FileId{to_integer(entry.key())};
  for (const YamlNode entry : importer["internalIDToNameTable"])
    ids[entry["second"].text()] = FileId{entry["first"].first().integer()};
  for (const YamlNode entry : importer.at("spriteSheet.nameFileIdTable"))
    ids[decode_scalar(entry.key())] = FileId{entry.integer()};
  return ids;
}

void read_sheet(YamlNode importer, TextureMeta& meta) {
  std::map<std::string, FileId> ids = sprite_ids(importer);
  for (const YamlNode entry : importer.at("spriteSheet.sprites")) {
    SheetSprite sprite{FileId{entry["internalID"].integer()}, entry["name"].text(), read_rect(entry["rect"]),
                       read_insets(entry["border"])};
    if (sprite.id == FileId::None) sprite.id = ids[sprite.name];
    if (sprite.id == FileId::None)
      sprite.id = FileId{static_cast<std::int64_t>(kSpriteId) + 2 * static_cast<std::int64_t>(meta.sheet.size())};
    meta.sheet.push_back(std::move(sprite));
  }
}

}  // namespace

Insets read_insets(YamlNode node) {
  return {node["x"].number(), node["y"].number(), node["z"].number(), node["w"].number()};
}

Rect read_rect(YamlNode node) {
  return {{node["x"].number(), node["y"].number()}, {node["width"].number(), node["height"].number()}};
}

bool names_platform(std::string_view build_target, Platform platform) {
  constexpr std::array<std::string_view, 4> kNames{"Android", "iPhone", "Standalone", "WebGL"};
  return build_target == kNames[static_cast<std::size_t>(platform)] ||
         (platform == Platform::Ios && build_target == "iOS");
}

std::vector<AssetRef> sprite_ids_of(const TextureMeta& meta, Guid image) {
  if (!meta.makes_sprites) return {};
  if (!meta.is_sheet) return {{image, kSpriteId}};
  std::vector<AssetRef> ids;
  ids.reserve(meta.sheet.size());
  for (const SheetSprite& sprite : meta.sheet) ids.push_back({image, sprite.id});
  return ids;
}

void read_platform_settings(YamlNode list, PlatformImports& imports) {
  for (std::size_t platform = 0; platform < imports.size(); ++platform) {
    YamlNode fallback;
    YamlNode own;
    for (const YamlNode entry : list) {
      const std::string_view target = entry["buildTarget"].or_else(entry["m_BuildTarget"]).raw();
      if (target == "DefaultTexturePlatform") fallback = entry;
      if (names_platform(target, static_cast<Platform>(platform)) &&
          entry["overridden"].or_else(entry["m_Overridden"]).flag())
        own = entry;
    }
    read_platform_entry(own.or_else(fallback), imports[platform]);
  }
}

TextureMeta read_texture_meta(std::string_view text, EditorVersion editor) {
  YamlTree tree;
  const YamlNode importer = tree.parse(text)["TextureImporter"];
  TextureMeta meta;
  if (!importer) meta.unknown = "has no texture import settings in its .meta";
  if (importer["textureShape"].whole(1) != 1 || importer["textureType"].whole() == 3)
    meta.unknown = "is a cubemap or an array";
  meta.imports.fill(shared_settings(importer));
  if (importer["platformSettings"]) {
    read_platform_settings(importer["platformSettings"], meta.imports);
  } else {
    read_old_settings(importer, editor, meta.imports);
  }
  const YamlNode sampling = importer["textureSettings"];
  const int mode = importer["spriteMode"].whole(1);
  meta.makes_sprites = !importer["textureType"] || (type_of(importer) == ImportType::Sprite && mode != 0);
  meta.is_sheet = mode == 2;
  meta.tight_mesh = importer["spriteMeshType"].flag(true);
  meta.repeats = sampling["wrapU"].or_else(sampling["wrapMode"]).whole(1) <= 0;
  meta.filter_mode = std::abs(sampling["filterMode"].whole(1));
  meta.pixels_per_unit = importer["spritePixelsToUnits"].number(100);
  meta.border = read_insets(importer["spriteBorder"]);
  meta.packing_tag = trimmed(importer["spritePackingTag"].text());
  if (meta.is_sheet) read_sheet(importer, meta);
  return meta;
}

}  // namespace drydraw::unity
