#include "analyzer/images/image_cache.h"

#include <fmt/core.h>

#include <sstream>

#include "analyzer/source/cache_file.h"

namespace drydraw {

namespace {

constexpr std::string_view kImagesFile = "images-1";

}  // namespace

const ImageCache::Entries& ImageCache::stored() const {
  return stored_.get([&] {
    Entries entries;
    std::istringstream lines(read_cache_file(folder_, kImagesFile));
    Entry entry;
    SourceImage& image = entry.facts.image;
    Insets margin;
    std::string path;
    while (lines >> entry.stamp >> image.size.width >> image.size.height >> image.has_alpha >> image.hdr >>
               margin.left >> margin.bottom >> margin.right >> margin.top &&
           std::getline(lines >> std::ws, path)) {
      entry.facts.margin = margin.left < 0 ? std::nullopt : std::optional(margin);
      entries[path] = entry;
    }
    return entries;
  });
}

std::optional<ImageFacts> ImageCache::facts(const std::string& path, bool with_margin) const {
  const std::string stamp = source_.stamp(path);
  // The hook reads git's blobs, and other commands the disk. Neither should push out the other's entry.
  const std::string key = stamp.find('@') == std::string::npos ? "git:" + path : path;
  const auto usable = [&](const Entries& entries) {
    const auto found = entries.find(key);
    return found != entries.end() && found->second.stamp == stamp && (found->second.facts.margin || !with_margin)
               ? &found->second.facts
               : nullptr;
  };
  if (const ImageFacts* known = usable(stored())) return *known;
  if (const std::lock_guard lock(mutex_); const ImageFacts* known = usable(learned_)) return *known;
  const std::optional<std::string> bytes = read_content(source_, path);
  if (!bytes) return std::nullopt;
  const ImageFacts facts = examine_image(*bytes, with_margin);
  const std::lock_guard lock(mutex_);
  learned_[key] = {stamp, facts};
  return facts;
}

void ImageCache::save() const {
  std::erase_if(learned_, [](const auto& entry) {
    return entry.second.stamp.empty() || entry.first.find('\n') != std::string::npos;
  });
  if (learned_.empty() || folder_.empty()) return;
  learned_.insert(stored().begin(), stored().end());
  std::string text;
  for (const auto& [path, entry] : learned_) {
    const SourceImage& image = entry.facts.image;
    const Insets margin = entry.facts.margin.value_or(Insets{-1, -1, -1, -1});
    text += fmt::format("{} {} {} {:d} {:d} {} {} {} {} {}\n", entry.stamp, image.size.width, image.size.height,
                        image.has_alpha, image.hdr, margin.left, margin.bottom, margin.right, margin.top, path);
  }
  write_cache_file(folder_, kImagesFile, text);
}

}  // namespace drydraw
