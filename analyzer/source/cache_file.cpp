#include "analyzer/source/cache_file.h"

#include <fmt/core.h>

#include "analyzer/source/disk.h"
#include "models/base/error.h"

namespace drydraw {

namespace {

std::string checksum_line(std::string_view content) { return fmt::format("{:016x}\n", cache_hash(content)); }

}  // namespace

std::string read_cache_file(const std::filesystem::path& folder, std::string_view name) {
  try {
    std::string text = folder.empty() ? "" : read_file(folder / name).value_or("");
    const std::string header = text.substr(0, checksum_line("").size());
    text.erase(0, header.size());
    return header == checksum_line(text) ? text : "";
  } catch (const InputError&) {
    return "";
  }
}

void write_cache_file(const std::filesystem::path& folder, std::string_view name, std::string_view content) {
  if (folder.empty()) return;
  try {
    // Keeps the cache out of `git status` even where Library is not ignored.
    if (!read_file(folder / ".gitignore")) write_file(folder / ".gitignore", "*\n");
    write_file(folder / name, checksum_line(content) + std::string(content));
  } catch (const InputError&) {
    return;  // A read-only checkout just runs without a cache.
  }
}

}  // namespace drydraw
