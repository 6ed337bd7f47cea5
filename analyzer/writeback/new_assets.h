#pragma once

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/rewrite.h"

namespace drydraw {

/// Refuses to replace a file that holds something else.
Rewrite new_file(const std::string& path, std::string content);
std::string meta_text(Guid guid, const std::string& importer);
/// Unity would make these itself, with another GUID on each machine.
void add_folder_metas(const Workspace& workspace, std::string_view folder, Rewrites& rewrites);

/// Where the copy of an image goes that is made for an atlas. It keeps its name, which is its sprite's too.
std::string image_copy_path(const Workspace& workspace, const std::string& image, std::string_view atlas, Guid copy);
/// The image and its import settings, under a new GUID.
Rewrites image_copy_rewrites(const Workspace& workspace, const std::string& image, const std::string& path, Guid copy);

}  // namespace drydraw
