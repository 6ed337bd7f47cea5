#include "analyzer/source/memory_source.h"

#include <algorithm>

namespace drydraw {

void MemorySource::visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const {
  if (base_ != nullptr) {
    base_->visit_files(folder, options, [&](std::string_view path, std::string_view stamp) {
      if (!files_.contains(path)) visit(path, stamp);
    });
  }
  const std::string prefix = folder.empty() ? "" : folder + '/';
  for (const auto& [path, content] : files_) {
    if (content && path.starts_with(prefix) && !has_hidden_part(std::string_view(path).substr(prefix.size())))
      visit(path, "");
  }
}

void MemorySource::read_each(std::span<const std::string> paths, std::size_t most, const ContentVisitor& visit) const {
  if (base_ != nullptr && std::ranges::none_of(paths, [&](const std::string& path) { return files_.contains(path); }))
    return base_->read_each(paths, most, visit);
  Source::read_each(paths, most, visit);
}

std::optional<std::string> MemorySource::read(const std::string& path, std::size_t most) const {
  if (const auto found = files_.find(path); found != files_.end()) return found->second;
  return base_ == nullptr ? std::nullopt : base_->read(path, most);
}

std::string MemorySource::stamp(const std::string& path) const {
  return base_ == nullptr || files_.contains(path) ? "" : base_->stamp(path);
}

std::optional<std::string> MemorySource::read_lfs_object(std::string_view oid) const {
  return base_ == nullptr ? std::nullopt : base_->read_lfs_object(oid);
}

}  // namespace drydraw
