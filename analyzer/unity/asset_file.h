#pragma once

#include <map>
#include <variant>

#include "analyzer/unity/texture_meta.h"

namespace drydraw::unity {

/// A .spriteatlas or .spriteatlasv2.
struct AtlasDefinition {
  /// Folders, images or sprites.
  std::vector<AssetRef> packables;
  PlatformImports imports;
  int padding = 4;
  bool included_in_build = true;
  /// Set for a variant.
  AssetRef master;
  float variant_scale = 1;
};

/// Reads the settings that stand in a v1 atlas, in an early v2 one, or in a later v2's .meta.
void read_atlas_settings(YamlNode settings, AtlasDefinition& atlas);

struct AssetObject {
  std::vector<AssetRef> references;
  std::variant<std::monostate, Material, Texture, Sprite, Font, NguiAtlas, Animation, AtlasDefinition, TmpSettings>
      content;
};

/// The objects of a native asset file.
struct AssetFile {
  /// Why it cannot be used, as the end of a sentence about the file.
  std::string unknown;
  std::map<FileId, AssetObject> objects;

  template <class T>
  const T* find(FileId id) const {
    const auto found = objects.find(id);
    return found == objects.end() ? nullptr : std::get_if<T>(&found->second.content);
  }

  /// For references that may name the file's GameObject instead of its component.
  template <class T>
  const T* find_or_first(FileId id) const {
    const T* result = find<T>(id);
    for (auto at = objects.begin(); result == nullptr && at != objects.end(); ++at)
      result = std::get_if<T>(&at->second.content);
    return result;
  }
};

/// Throws InputError.
AssetFile read_asset_file(std::string_view text, Guid guid, const std::string& path);

}  // namespace drydraw::unity
