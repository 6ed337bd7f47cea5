#pragma once

#include <set>

#include "analyzer/source/working_tree.h"

namespace drydraw {

/// A change that is not submitted yet, laid over a project: each listed file is replaced by its copy in
/// another folder, or deleted when that folder has none.
class OverlaySource : public Source {
 public:
  OverlaySource(const std::filesystem::path& project, const std::filesystem::path& overlay,
                const std::vector<std::string>& listed)
      : base_(project), overlay_(overlay), listed_(listed.begin(), listed.end()) {}

  void visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const override;
  std::optional<std::string> read(const std::string& path, std::size_t most) const override;
  std::string stamp(const std::string& path) const override;
  std::optional<std::string> read_lfs_object(std::string_view oid) const override { return base_.read_lfs_object(oid); }

 private:
  WorkingTree base_;
  WorkingTree overlay_;
  std::set<std::string, std::less<>> listed_;
};

}  // namespace drydraw
