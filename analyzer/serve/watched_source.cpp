#include "analyzer/serve/watched_source.h"

#include <algorithm>

namespace drydraw {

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

}  // namespace drydraw
