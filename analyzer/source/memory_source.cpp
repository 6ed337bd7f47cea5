#include "analyzer/source/memory_source.h"

#include <algorithm>

#include "models/ui/spelling.h"

namespace drydraw {

std::vector<std::string> MemorySource::list(const std::string& folder) const {
  std::vector<std::string> paths = base_ == nullptr ? std::vector<std::string>{} : base_->list(folder);
  std::erase_if(paths, [&](const std::string& path) { return files_.contains(path); });
  const std::string prefix = folder.empty() ? "" : folder + '/';
  for (const auto& [path, content] : files_) {
    if (content && path.starts_with(prefix) &&
        std::ranges::none_of(split_path(std::string_view(path).substr(prefix.size())), is_hidden_from_unity))
      paths.push_back(path);
  }
  return paths;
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
