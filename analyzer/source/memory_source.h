#pragma once

#include <map>

#include "analyzer/source/source.h"

namespace drydraw {

/// Files in memory, alone or laid over another source.
class MemorySource : public Source {
 public:
  /// `base` must outlive this.
  explicit MemorySource(const Source* base = nullptr) : base_(base) {}

  void put(const std::string& path, std::string content) { files_[path] = std::move(content); }
  void remove(const std::string& path) { files_[path] = std::nullopt; }

  std::optional<std::string> read(const std::string& path, std::size_t most) const override;
  std::string stamp(const std::string& path) const override;
  std::optional<std::string> read_lfs_object(std::string_view oid) const override;
  void visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const override;
  void read_each(std::span<const std::string> paths, std::size_t most, const ContentVisitor& visit) const override;

 private:
  const Source* base_;
  std::map<std::string, std::optional<std::string>, std::less<>> files_;
};

}  // namespace drydraw
