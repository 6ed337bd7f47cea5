#pragma once

#include "analyzer/changes/change.h"
#include "analyzer/source/memory_source.h"
#include "analyzer/workspace/dependencies.h"

namespace drydraw::changes {

/// `files`, which must outlive the result, with the drydraw.yaml of `configured`.
std::shared_ptr<MemorySource> with_config_of(const Source& files, const Source& configured);

/// A project before and after a change. Both sides are judged by the configuration after it, so that lowering
/// a budget or declaring a screen does not turn old debt into new. For the same reason, a file that is a Git LFS
/// pointer without its object on one side has the later content on both.
class ChangedProject {
 public:
  /// `after` is a workspace over the change's `after`, and must outlive this.
  ChangedProject(SourceChange change, const Workspace& after);

  const SourceChange& change() const { return change_; }
  const Workspace& before() const { return *before_; }
  const Workspace& after() const { return after_; }
  /// The screens that some of the changed files reach.
  AffectedScreens reached_by(const std::vector<std::string>& files) const {
    return after_.dependencies().affected_since(*before_, files);
  }

  /// What a screen was called before, by its GUID; nothing for a new one.
  std::optional<std::string> old_name(const std::string& name) const;
  /// The side that can load an old name. It is `before` unless today's declaration of a screen does not fit yesterday's
  /// files.
  const Workspace* old_workspace(const std::string& old_name) const;

 private:
  SourceChange change_;
  const Workspace& after_;
  std::unique_ptr<Workspace> before_;
  Once<std::unique_ptr<Workspace>> as_it_was_;
};

}  // namespace drydraw::changes
