#pragma once

#include <set>

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/rewrite.h"

// The list of folders, images and sprites that an atlas file packs.

namespace drydraw {

/// `packables` are images or single sprites.
Rewrite add_packables(const std::string& atlas_path, const std::vector<AssetRef>& packables);
/// Unity cannot leave out a part of a folder or a sheet, so one that holds any of `sprites` gives way to its other
/// parts.
Rewrite remove_packables(const Workspace& workspace, const std::string& atlas_path, const std::set<AssetRef>& sprites);

}  // namespace drydraw
