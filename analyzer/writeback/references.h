#pragma once

#include <set>

#include "analyzer/unity/unity_file.h"
#include "analyzer/workspace/workspace.h"

// A deletion must leave no reference without its object, in any file.

namespace drydraw::writeback {

/// How one object of a file depends on others.
struct ObjectLinks {
  unity::ClassId class_id{};
  FileId id = FileId::None;
  int line = 0;
  /// A component's GameObject.
  FileId owner = FileId::None;
  /// For a stripped object, its instance and the object that it stands for. For an instance, `source` is its prefab.
  FileId instance = FileId::None;
  AssetRef source;
  /// What its fields refer to, apart from the hierarchy and from the targets of overrides, which may be stale.
  std::vector<AssetRef> uses;
};

/// Throws InputError.
std::vector<ObjectLinks> read_links(const Workspace& workspace, const std::string& path);

/// Throws InputError when an object that stays uses one of `deleted`, which are objects of the file `of`.
void require_unused(const std::vector<ObjectLinks>& objects, const std::string& path, Guid of,
                    const std::set<FileId>& deleted, const std::set<FileId>& going = {});
/// The same for every other file, however deep it nests this one.
void require_unused_elsewhere(const Workspace& workspace, Guid file, const std::set<FileId>& deleted);

}  // namespace drydraw::writeback
