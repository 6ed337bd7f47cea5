#pragma once

#include <algorithm>
#include <initializer_list>

#include "models/ui/spelling.h"

namespace drydraw {

/// In any letter case. Each extension starts with its dot.
inline bool has_extension(std::string_view path, std::initializer_list<std::string_view> extensions) {
  return std::ranges::any_of(extensions, [&](std::string_view extension) {
    return path.size() > extension.size() && path[path.size() - extension.size()] == '.' &&
           equal_ignoring_case(path.substr(path.size() - extension.size()), extension);
  });
}

inline bool is_prefab(std::string_view path) { return has_extension(path, {".prefab"}); }
inline bool is_scene(std::string_view path) { return has_extension(path, {".unity"}); }

}  // namespace drydraw
