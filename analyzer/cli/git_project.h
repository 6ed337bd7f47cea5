#pragma once

#include "analyzer/changes/change.h"
#include "analyzer/cli/command.h"

namespace drydraw {

/// The project's checkout; its repository is null outside git.
inline GitProject find_git_project(Invocation& invocation) {
  return {GitRepository::around(invocation.root(), invocation.console.folder), invocation.root()};
}

/// Throws UsageError outside git. `instead` says what works there.
inline GitProject require_git_project(Invocation& invocation, std::string_view instead) {
  GitProject project = find_git_project(invocation);
  if (!project.repository) throw UsageError("the project is not in a git repository. " + std::string(instead));
  return project;
}

}  // namespace drydraw
