#pragma once

#include <filesystem>

#include "analyzer/source/concurrency.h"
#include "analyzer/source/source.h"

namespace drydraw {

/// The files on disk below a project root.
class WorkingTree : public Source {
 public:
  explicit WorkingTree(const std::filesystem::path& root);

  void visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const override;
  std::optional<std::string> read(const std::string& path, std::size_t most) const override;
  std::string stamp(const std::string& path) const override;
  std::optional<std::string> read_lfs_object(std::string_view oid) const override;
  std::uint64_t size_hint(const std::string& path) const override;

 private:
  /// What to put before `path`: nothing if it is absolute, as a local package's may be.
  const std::string& base_of(const std::string& path) const;

  /// Ends with a slash.
  std::string root_;
  Once<std::optional<std::filesystem::path>> lfs_objects_;
};

}  // namespace drydraw
