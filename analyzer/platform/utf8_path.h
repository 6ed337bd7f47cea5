#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Names are UTF-8 everywhere, whatever the system's own paths are made of.

namespace drydraw::platform {

inline std::filesystem::path to_path(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

/// With forward slashes.
inline std::string to_utf8(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace drydraw::platform
