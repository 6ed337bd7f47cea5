#pragma once

#include "analyzer/source/git_repository.h"
#include "models/base/ids.h"

namespace drydraw {

struct GitEntry {
  enum class Kind { Absent, File, Link, Submodule };

  /// From the top of the repository.
  std::string_view path;
  std::string_view id;
  Kind kind = Kind::Absent;
};

/// What git lists for an index or a commit, sorted by path. The entries point into git's own output.
struct GitTree {
  static GitTree of_commit(const GitRepository& repository, const std::string& commit);
  /// Unmerged paths are left out.
  static GitTree of_index(const GitRepository& repository);

  /// A copy with these entries in place of its own; an absent one removes its path.
  GitTree patched(const GitTree& patch) const;
  /// Null when there is none.
  const GitEntry* find(std::string_view path) const;
  /// `prefix` ends in a slash, or is empty.
  std::span<const GitEntry> below(std::string_view prefix) const;

  std::vector<GitEntry> entries;
  std::vector<std::shared_ptr<const std::string>> texts;
};

/// The paths where the index differs from a commit. Far quicker to get than either listing.
struct StagedDifference {
  /// An empty `commit` is the state before the first commit.
  StagedDifference(const GitRepository& repository, const std::string& commit);

  /// The same paths in the same order.
  GitTree committed;
  GitTree staged;
  std::vector<std::string> unmerged;
};

}  // namespace drydraw
