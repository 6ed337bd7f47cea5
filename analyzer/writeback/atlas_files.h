#pragma once

#include "analyzer/writeback/rewrite.h"

// The list of folders, images and sprites that an atlas file packs.

namespace drydraw::writeback {

/// Refuses to replace a file that holds something else.
Rewrite new_file(const std::string& path, std::string content);
std::string meta_text(Guid guid, const std::string& importer);
/// Unity would make these itself, with another GUID on each machine.
void add_folder_metas(const Workspace& workspace, std::string_view folder, Rewrites& rewrites);

/// `path` with the letter case of the folders that the project has. Windows and macOS cannot hold both.
std::string in_project_case(const Workspace& workspace, std::string path);

/// Where the copy of an image goes that is made for an atlas. It keeps its name, which is its sprite's too.
std::string image_copy_path(const Workspace& workspace, const std::string& image, std::string_view atlas, Guid copy);
/// The image and its import settings, under a new GUID.
Rewrites image_copy_rewrites(const Workspace& workspace, const std::string& image, const std::string& path, Guid copy);

Rewrite packer_mode_rewrite(SpritePacker packer);
/// Adds that change of mode, if there is need of one. Throws InputError when it would wake other atlases.
void switch_packer_on(const Workspace& workspace, Rewrites& rewrites);

bool new_atlas_settings_in_meta(const Workspace& workspace);

/// An atlas with default settings and its .meta, and the change of mode that makes Unity use it.
Rewrites new_atlas_rewrites(const Workspace& workspace, const std::string& path, Guid guid);
/// Where a new atlas goes. A name with a slash is a file already.
std::string new_atlas_path(const Workspace& workspace, const std::string& name);
Rewrite packing_tag_rewrite(const std::string& image, const std::string& tag);

/// `packables` are images or single sprites.
Rewrite add_packables(const std::string& atlas_path, const std::vector<AssetRef>& packables);
/// Unity cannot leave out a part of a folder or a sheet, so one that holds any of `sprites` gives way to its other
/// parts.
Rewrite remove_packables(const Workspace& workspace, const std::string& atlas_path, const std::set<AssetRef>& sprites);

}  // namespace drydraw::writeback
