#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Files in Library/drydraw. Each carries a checksum, and no failure to read or write one is an error.

namespace drydraw {

/// Empty when `folder` is, or when the file is absent or damaged.
std::string read_cache_file(const std::filesystem::path& folder, std::string_view name);
void write_cache_file(const std::filesystem::path& folder, std::string_view name, std::string_view content);

}  // namespace drydraw
