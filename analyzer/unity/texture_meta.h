#pragma once

#include "analyzer/unity/yaml.h"
#include "models/ui/assets.h"

namespace drydraw::unity {

/// Import settings, by Platform.
using PlatformImports = std::array<ImportSettings, 4>;

struct SheetSprite {
  FileId id = FileId::None;
  std::string name;
  /// In source pixels, from the bottom left.
  Rect rect;
  Insets border;
};

/// An image's .meta file.
struct TextureMeta {
  /// Why it cannot be used, as the end of a sentence about the image.
  std::string unknown;
  PlatformImports imports;
  bool makes_sprites = false;
  bool is_sheet = false;
  bool tight_mesh = true;
  bool repeats = false;
  int filter_mode = 1;
  float pixels_per_unit = 100;
  Insets border;
  std::vector<SheetSprite> sheet;
  std::string packing_tag;

  const ImportSettings& import_for(Platform platform) const { return imports[static_cast<std::size_t>(platform)]; }
};

/// Throws InputError.
TextureMeta read_texture_meta(std::string_view text, EditorVersion editor);
/// The sprites that an image makes, without reading the image.
std::vector<AssetRef> sprite_ids_of(const TextureMeta& meta, Guid image);
/// Applies a `platformSettings` list, in the spelling of .meta files or of atlases, to each platform.
void read_platform_settings(YamlNode list, PlatformImports& imports);
/// Whether a `buildTarget` names this platform.
bool names_platform(std::string_view build_target, Platform platform);

Insets read_insets(YamlNode node);
Rect read_rect(YamlNode node);

}  // namespace drydraw::unity
