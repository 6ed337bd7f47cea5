#pragma once

#include "analyzer/platform/files.h"
#include "analyzer/source/source.h"

namespace drydraw {

/// Source::visit_files for the disk, in the order of the paths. `root` ends with a slash.
void walk_folder(const std::string& root, const std::string& folder, const ListOptions& options,
                 const Source::FileVisitor& visit);

/// Empty for nothing.
std::string stamp_text(std::optional<platform::FileState> state);

}  // namespace drydraw
