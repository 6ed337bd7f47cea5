#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Files in Library/drydraw. Each carries a checksum, and no failure to read or write one is an error.

namespace drydraw {

inline std::uint64_t cache_hash(std::string_view text) { return std::hash<std::string_view>{}(text); }

template <class Plain>
std::string_view bytes_of(const std::vector<Plain>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Plain)};
}

/// The reverse of `bytes_of`, from the start of `bytes`, which must hold that many.
template <class Plain>
std::vector<Plain> take_values(std::string_view& bytes, std::size_t count) {
  std::vector<Plain> values(count);
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(values.data()), count * sizeof(Plain)));
  return values;
}

/// Empty when `folder` is, or when the file is absent or damaged.
std::string read_cache_file(const std::filesystem::path& folder, std::string_view name);
void write_cache_file(const std::filesystem::path& folder, std::string_view name, std::string_view content);

}  // namespace drydraw
