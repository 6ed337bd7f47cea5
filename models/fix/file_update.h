#pragma once

#include <optional>
#include <string>

namespace drydraw::fix {

/// The whole content of one file, before and after a fix.
struct FileUpdate {
  /// Relative to the project root.
  std::string path;
  /// Nothing for a new file.
  std::optional<std::string> before;
  std::string after;
  /// For a new file: the one that it is a copy of, if any.
  std::string copy_of;
};

}  // namespace drydraw::fix
