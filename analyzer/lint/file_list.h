#pragma once

#include <filesystem>
#include <vector>

#include "models/base/error.h"

namespace drydraw::lint {

/// The files of a change, as a version control system's trigger lists them.
struct FileList {
  /// Relative to the project root, sorted.
  std::vector<std::string> files;
  /// The lines that name nothing in the project or the overlay.
  std::vector<Problem> problems;
};

struct FileListFolders {
  std::filesystem::path project;
  /// Empty when there is none.
  std::filesystem::path overlay;
  /// A path that is not in the project is tried from here.
  std::filesystem::path current;
};

/// One path a line, alone or after a status letter as `svnlook changed` prints it. A folder stands for its
/// files. `name` is for messages. Throws InputError.
FileList read_file_list(const std::string& name, std::string_view text, const FileListFolders& folders);

}  // namespace drydraw::lint
