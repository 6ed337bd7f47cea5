#pragma once

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

// What the tests of `textures` build their projects from.

namespace drydraw::survey {

constexpr std::string_view kSpriteImporter =
    "TextureImporter:\n  textureType: 8\n  spriteMode: 1\n  platformSettings: []\n";

inline Json entry_of(const Json& list, std::string_view value, const char* key = "file") {
  const auto found = std::ranges::find_if(list, [&](const Json& entry) { return entry[key] == value; });
  return found == list.end() ? Json::object() : *found;
}

inline Json row_of(const TempProject& project, std::string_view file) {
  return entry_of(project.json({"textures"})["textures"], file);
}

inline std::string with_format(int id, int max_size = 2048) {
  return fmt::format(
      "  platformSettings:\n  - buildTarget: DefaultTexturePlatform\n    textureFormat: {}\n    maxTextureSize: {}\n",
      id, max_size);
}

inline void add_screen_of(const TempProject& project, const std::string& file, const std::vector<std::string>& sprites,
                          std::string_view importer = "") {
  PrefabWriter prefab;
  const auto root = prefab.rect(PrefabWriter::kRoot, "Root");
  for (const std::string& sprite : sprites) prefab.image(root, "Picture", {{0, 0}, {10, 10}}, sprite);
  project.add_asset(file, prefab.str(), importer);
}

inline void add_folder(const TempProject& project, const std::string& path, std::string_view importer = "") {
  project.write(path + ".meta",
                fmt::format("fileFormatVersion: 2\nguid: {}\nfolderAsset: yes\n{}", guid_of(path), importer));
}

inline void add_atlas(const TempProject& project, const std::string& file, const std::string& folder,
                      std::string_view settings = "") {
  project.write("ProjectSettings/EditorSettings.asset",
                std::string(kUnityHeader) + unity_object(159, 1, "EditorSettings", "m_SpritePackerMode: 4"));
  add_folder(project, folder);
  project.add_asset(file, std::string(kUnityHeader) +
                              unity_object(687078895, 4343727234628468602, "SpriteAtlas",
                                           fmt::format("m_EditorData:\n  bindAsDefault: 1\n{}  packables:\n  - {}",
                                                       settings, ref_to(folder, 102900000))));
}

/// An uncompressed 32-bit TGA, whose pixels are ARGB.
inline std::string make_tga(int width, int height, const std::function<std::uint32_t(int, int)>& pixel) {
  std::string bytes(18, '\0');
  const auto put = [&](std::size_t at, std::uint32_t value, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) bytes[at + index] = static_cast<char>(value >> (8 * index));
  };
  put(2, 2, 1);
  put(12, width, 2);
  put(14, height, 2);
  put(16, 0x2820, 2);
  for (int index = 0; index < width * height; ++index) {
    bytes.resize(bytes.size() + 4);
    put(bytes.size() - 4, pixel(index % width, index / width), 4);
  }
  return bytes;
}

inline std::uint32_t busy_pixel(int x, int y) { return 0xFF000000U | static_cast<std::uint32_t>(x << 8 | y); }

}  // namespace drydraw::survey
