#pragma once

#include <algorithm>
#include <initializer_list>

#include "models/base/strings.h"

namespace drydraw {

inline std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

inline std::string_view file_stem(std::string_view path) {
  const std::string_view name = file_name(path);
  return name.substr(0, name.rfind('.'));
}

inline std::string_view folder_of(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

/// In lower case, with its dot.
inline std::string extension_of(std::string_view path) {
  return lower_case(file_name(path).substr(file_stem(path).size()));
}

/// In any letter case. Each extension starts with its dot.
inline bool has_extension(std::string_view path, std::initializer_list<std::string_view> extensions) {
  return std::ranges::any_of(extensions, [&](std::string_view extension) {
    return path.size() > extension.size() && path[path.size() - extension.size()] == '.' &&
           equal_ignoring_case(path.substr(path.size() - extension.size()), extension);
  });
}

inline bool is_prefab(std::string_view path) { return has_extension(path, {".prefab"}); }
inline bool is_scene(std::string_view path) { return has_extension(path, {".unity"}); }
inline bool is_xml_file(std::string_view path) { return has_extension(path, {".xml"}); }
inline bool is_atlas_file(std::string_view path) { return has_extension(path, {".spriteatlas", ".spriteatlasv2"}); }

inline bool is_image_file(std::string_view path) {
  return has_extension(path, {".png", ".jpg", ".jpeg", ".tga", ".psd", ".tif", ".tiff", ".gif", ".bmp", ".exr", ".hdr",
                              ".iff", ".pict"});
}

inline bool is_font_file(std::string_view path) { return has_extension(path, {".ttf", ".otf", ".ttc", ".dfont"}); }

}  // namespace drydraw
