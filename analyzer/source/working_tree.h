#pragma once

#include <filesystem>

#include "analyzer/source/source.h"

namespace drydraw {

/// The files on disk below a project root.
class WorkingTree : public Source {
 public:
  explicit WorkingTree(std::filesystem::path root) : root_(std::move(root)) {}

  std::vector<std::string> list(const std::string& folder) const override;
  std::optional<std::string> read(const std::string& path, std::size_t most) const override;
  std::string stamp(const std::string& path) const override;
  std::optional<std::string> read_lfs_object(std::string_view oid) const override;

 private:
  std::filesystem::path root_;
};

}  // namespace drydraw
