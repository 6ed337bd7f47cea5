#pragma once

#include <string>

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/rewrite.h"

namespace drydraw {

/// Adds the change of mode that makes Unity use new atlases, if there is need of one.
void switch_packer_on(const Workspace& workspace, Rewrites& rewrites);

bool new_atlas_settings_in_meta(const Workspace& workspace);

/// An atlas with default settings and its .meta, and the change of mode that makes Unity use it.
Rewrites new_atlas_rewrites(const Workspace& workspace, const std::string& path, Guid guid);
/// Where a new atlas goes. A name with a slash is a file already.
std::string new_atlas_path(const Workspace& workspace, const std::string& name);
Rewrite packing_tag_rewrite(const std::string& image, const std::string& tag);

}  // namespace drydraw
