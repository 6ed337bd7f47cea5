#pragma once

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/rewrite.h"

namespace drydraw {

/// How new atlases are made in a project: as its Sprite Packer mode says, or as suits its editor when that is off.
SpritePacker packer_for_new_atlases(const Workspace& workspace);

bool new_atlas_settings_in_meta(const Workspace& workspace);

/// An atlas with default settings and its .meta, and the change of mode that makes Unity use it.
Rewrites new_atlas_rewrites(const Workspace& workspace, const std::string& path, Guid guid);
/// Where a new atlas goes. A name with a slash is a file already.
std::string new_atlas_path(const Workspace& workspace, const std::string& name);
/// `packables` are images or single sprites.
Rewrite add_packables(const std::string& atlas_path, const std::vector<AssetRef>& packables);
Rewrites packing_tag_rewrites(const Workspace& workspace, const std::string& tag, const std::vector<AssetRef>& images);

}  // namespace drydraw
