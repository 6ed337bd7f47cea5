#include "analyzer/serve/watched_source.h"

#include <algorithm>

namespace drydraw::serve {

void WatchedSource::visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const {
  files_->visit_files(folder, options, [&](std::string_view path, std::string_view listed) {
    // A file whose facts come from the cache is never read, and must be watched all the same.
    if (const std::lock_guard lock(mutex_); !listed.empty()) stamps_.try_emplace(std::string(path), listed);
    visit(path, listed);
  });
}

std::optional<std::string> WatchedSource::read(const std::string& path, std::size_t most) const {
  // Before reading, so that a save in between shows as a change.
  stamp(path);
  return files_->read(path, most);
}

std::string WatchedSource::stamp(const std::string& path) const {
  std::string current = files_->stamp(path);
  const std::lock_guard lock(mutex_);
  stamps_.try_emplace(path, current);
  return current;
}

bool WatchedSource::has_changed() const {
  std::unique_lock lock(mutex_);
  const std::vector<std::pair<std::string, std::string>> seen(stamps_.begin(), stamps_.end());
  lock.unlock();
  return std::ranges::any_of(seen, [&](const auto& file) { return files_->stamp(file.first) != file.second; });
}

}  // namespace drydraw::serve
