#pragma once

#include "analyzer/writeback/rewrite.h"
#include "models/fix/file_update.h"

namespace drydraw::fix {

/// A project with changes that are not written yet, to be read and simulated like any other.
class Draft {
 public:
  using Changes = std::map<std::string, FileUpdate>;

  Draft(std::shared_ptr<const Source> disk, WorkspaceOptions options, Changes changes = {});

  const Workspace& workspace() const { return *workspace_; }
  const Changes& changes() const { return changes_; }
  /// The files that differ from the disk.
  std::vector<FileUpdate> file_changes() const;

  /// Applies all of `rewrites` to `changes`, or throws InputError and applies none. Returns whether any text changed.
  bool rewrite(Changes& changes, const writeback::Rewrites& rewrites) const;
  Draft with(Changes changes) const { return {disk_, workspace_->options(), std::move(changes)}; }

 private:
  std::shared_ptr<const Source> disk_;
  Changes changes_;
  std::unique_ptr<Workspace> workspace_;
};

}  // namespace drydraw::fix
