#pragma once

#include "analyzer/source/git_source.h"

namespace drydraw::changes {

/// Two states of a project's files.
struct SourceChange {
  std::shared_ptr<const Source> before;
  std::shared_ptr<const Source> after;
  /// Added, deleted or different, sorted. When it is empty, the sources may be null.
  std::vector<std::string> files;
  /// The GUIDs of .meta files that are on disk and were left out of the change. May be empty.
  std::function<std::map<Guid, std::string>()> left_out;
};

/// A project in a git checkout. Each function throws InputError when git fails.
struct GitProject {
  std::shared_ptr<const GitRepository> repository;
  std::filesystem::path root;

  std::shared_ptr<const GitSource> at(const std::string& commit) const;
  /// From a commit to the index. An empty `commit` is the state before the first. Where no staged file can
  /// matter to a screen, this returns without listing the index.
  SourceChange staged_since(const std::string& commit) const;
  SourceChange between(const std::string& earlier, const std::string& later) const;
  /// From a commit to the files on disk, which `disk` reads.
  SourceChange on_disk_since(const std::string& commit, std::shared_ptr<const Source> disk) const;
  /// Where HEAD left `revision`.
  std::string merge_base(const std::string& revision) const;
  /// The commits that are being merged into HEAD.
  std::vector<std::string> merged_commits() const;
};

}  // namespace drydraw::changes
