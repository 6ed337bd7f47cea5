#include "analyzer/source/overlay_source.h"

namespace drydraw {

void OverlaySource::visit_files(const std::string& folder, const ListOptions& options, const FileVisitor& visit) const {
  base_.visit_files(folder, options, [&](std::string_view path, std::string_view stamp) {
    if (!listed_.contains(path)) visit(path, stamp);
  });
  for (const std::string& path : overlay_.list(folder)) {
    if (listed_.contains(path)) visit(path, "");
  }
}

std::optional<std::string> OverlaySource::read(const std::string& path, std::size_t most) const {
  return (listed_.contains(path) ? overlay_ : base_).read(path, most);
}

// A trigger's copies may all carry one date, so their size and date say nothing about their content.
std::string OverlaySource::stamp(const std::string& path) const {
  return listed_.contains(path) ? "" : base_.stamp(path);
}

}  // namespace drydraw
