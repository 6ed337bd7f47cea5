#include "analyzer/source/overlay_source.h"

#include <algorithm>

namespace drydraw {

std::vector<std::string> OverlaySource::list(const std::string& folder) const {
  const auto is_listed = [&](const std::string& path) { return listed_.contains(path); };
  std::vector<std::string> paths = base_.list(folder);
  std::erase_if(paths, is_listed);
  std::ranges::copy_if(overlay_.list(folder), std::back_inserter(paths), is_listed);
  return paths;
}

std::optional<std::string> OverlaySource::read(const std::string& path, std::size_t most) const {
  return (listed_.contains(path) ? overlay_ : base_).read(path, most);
}

// A trigger's copies may all carry one date, so their size and date say nothing about their content.
std::string OverlaySource::stamp(const std::string& path) const {
  return listed_.contains(path) ? "" : base_.stamp(path);
}

}  // namespace drydraw
