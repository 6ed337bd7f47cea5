#pragma once

#include <set>

#include "analyzer/workspace/workspace.h"

namespace drydraw::writeback {

/// A change to one file. It names objects by id and not by offset, so it still applies after other changes.
struct Rewrite {
  std::string path;
  /// What other files know it by, where it deletes objects.
  Guid asset;
  /// From the content, or nothing for a new file, to the new content. Throws InputError to refuse.
  std::function<std::string(const std::optional<std::string>&)> apply;
  /// The objects that it deletes, by the ids that other files have for them.
  std::set<FileId> deletes;
  /// For a new file: the one that it is a copy of, if any.
  std::string copy_of;
};

using Rewrites = std::vector<Rewrite>;

/// In Unity's package cache, or in a package beside the project.
inline bool is_in_outside_package(const std::string& path) {
  return path.starts_with("Library/") || path.starts_with("..");
}

/// Says why a file may not be written; empty when it may.
using WriteGuard = std::function<std::string(const std::string& path)>;

/// What turns the file of `before` into `after`. Only that file is changed: what differs in a nested prefab becomes a
/// change of its instance. Throws InputError for a difference that cannot be written safely.
Rewrites screen_rewrites(const Workspace& workspace, const Screen& before, const Subject& after);

/// What gives the project's images and atlases the state that they have in `after`. Throws InputError.
Rewrites asset_rewrites(const Workspace& workspace, const Subject& before, const AssetOverlay& after);

/// The changes to files that have the effect of `edits` on `subject`. Throws InputError for edits that cannot be
/// applied, or not written safely. A `fill` must be the last.
Rewrites edit_rewrites(const Workspace& workspace, const Subject& subject, const Edits& edits);

}  // namespace drydraw::writeback
