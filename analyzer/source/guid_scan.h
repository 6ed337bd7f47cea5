#pragma once

#include <filesystem>

#include "analyzer/source/source.h"
#include "models/base/ids.h"

namespace drydraw {

/// The file or folder that a .meta belongs to; any other path as it is.
inline std::string_view asset_of(std::string_view path) {
  return path.ends_with(".meta") ? path.substr(0, path.rfind('.')) : path;
}

/// Finds GUIDs in many files, and remembers them by each file's path and stamp.
struct GuidScan {
  /// Empty for no cache.
  std::filesystem::path cache_folder;
  /// With a version, to be raised when `extract` changes.
  std::string_view cache_name;
  /// Called from any thread.
  std::function<bool(std::string_view path)> wants;
  /// How much of a file `extract` needs.
  std::size_t most = Source::kWhole;
  /// Called from any thread. It must depend on nothing but the content.
  std::function<std::vector<Guid>(std::string_view content)> extract;
  int jobs = 0;
  /// If set, sees each file that is not wanted.
  std::function<void(std::string_view path)> passes_over;
  decltype(ListOptions::on_unreadable) on_unreadable;

  /// Calls `visit` one at a time, in no fixed order, for each wanted file. One that cannot be read has no GUIDs.
  void run(const Source& source, const std::vector<std::string>& folders,
           const std::function<void(std::string_view path, std::span<const Guid>)>& visit) const;
};

}  // namespace drydraw
