#pragma once

#include "analyzer/source/git_tree.h"
#include "analyzer/source/problem_log.h"
#include "analyzer/source/working_tree.h"

namespace drydraw {

/// A project's files as git holds them, in the index or in a commit, with submodules at their recorded commits.
/// What git never holds, the packages that Unity has downloaded to Library and links that leave the
/// repository, comes from the disk.
class GitSource : public Source {
 public:
  GitSource(std::shared_ptr<const GitRepository> repository, GitTree tree, const std::filesystem::path& project);

  void visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const override;
  std::optional<std::string> read(const std::string& path, std::size_t most) const override;
  void read_each(std::span<const std::string> paths, std::size_t most, const ContentVisitor& visit) const override;
  void prefetch(std::span<const std::string> paths) const override;
  std::string stamp(const std::string& path) const override;
  std::optional<std::string> read_lfs_object(std::string_view oid) const override;

  /// The files that are added, deleted or different here, sorted.
  std::vector<std::string> changed_since(const GitSource& before) const;
  /// The submodules met so far that could not be read as recorded.
  std::vector<Problem> problems() const { return problems_.all(); }

 private:
  /// Where a path leads, through links and submodules.
  struct Place {
    /// Null for a path that leaves the repository.
    const GitSource* owner = nullptr;
    std::string path;
    const GitEntry* entry = nullptr;
  };

  Place locate(const std::string& project_path) const;
  Place follow(const std::string& path, int links) const;
  void list_through(const std::string& folder, const ListOptions& options, const FileVisitor& visit, int depth) const;
  const GitSource* submodule(const GitEntry& entry) const;
  std::string project_path(std::string_view path) const;
  std::map<std::string, std::string> stamps_at(const std::string& path) const;

  std::shared_ptr<const GitRepository> repository_;
  GitTree tree_;
  std::string prefix_;
  WorkingTree disk_;
  OnceMap<const GitEntry*, std::unique_ptr<GitSource>> submodules_;
  OnceMap<const GitEntry*, std::string> link_targets_;
  mutable std::mutex mutex_;
  mutable std::vector<const GitSource*> opened_submodules_;
  mutable ProblemLog problems_;
};

}  // namespace drydraw
