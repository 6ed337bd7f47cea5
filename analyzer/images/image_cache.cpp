#include "analyzer/images/image_cache.h"

#include <algorithm>

#include "analyzer/source/cache_file.h"

namespace drydraw {

namespace {

constexpr std::string_view kImagesFile = "images-2";

}  // namespace

const std::vector<ImageCache::Record>& ImageCache::stored() const {
  return stored_.get([&] {
    const std::string content = read_cache_file(folder_, kImagesFile);
    std::string_view bytes = content;
    return take_values<Record>(bytes, bytes.size() / sizeof(Record));
  });
}

ImageCache::Result ImageCache::examine(const std::string& path, bool with_margin) const {
  const Examined& image = *examined_.get(path, std::make_unique<Examined>);
  const std::lock_guard lock(image.mutex);
  if (!image.result || (with_margin && image.result->facts && !image.result->facts->margin)) {
    const Timed timed(Phase::Images);
    try {
      image.result = look_up_or_decode(path, with_margin);
    } catch (const InputError& error) {
      image.result = {std::nullopt, error};
    }
  }
  return *image.result;
}

ImageCache::Result ImageCache::look_up_or_decode(const std::string& path, bool with_margin) const {
  const std::string stamp = folder_.empty() ? "" : source_.stamp(path);
  // The hook reads git's blobs, and other commands the disk. Neither should push out the other's entry.
  Record record{cache_hash(path) + (stamp.find('@') == std::string::npos ? 1 : 0), cache_hash(stamp)};
  const auto known = std::ranges::lower_bound(stored(), record.path, {}, &Record::path);
  if (known != stored().end() && known->path == record.path && known->stamp == record.stamp &&
      (known->has_margin != 0 || !with_margin)) {
    return {ImageFacts{{known->size, known->has_alpha != 0, known->hdr != 0},
                       known->has_margin != 0 ? std::optional(known->margin) : std::nullopt}};
  }
  std::optional<std::string> bytes = source_.read(path);
  // A checkout without LFS has a pointer for every image, too many to throw for.
  if (bytes && !replace_lfs_pointer(source_, *bytes)) return {std::nullopt, lfs_pointer_error()};
  if (!bytes) return {};
  const ImageFacts facts = examine_image(*bytes, with_margin);
  record = {record.path,           record.stamp,    facts.image.size,        facts.margin.value_or(Insets{}),
            facts.image.has_alpha, facts.image.hdr, facts.margin.has_value()};
  if (const std::lock_guard lock(mutex_); !stamp.empty()) learned_.push_back(record);
  return {facts};
}

void ImageCache::save() const {
  if (learned_.empty()) return;
  // Newest first, since the first record of each path stays.
  std::vector<Record> records(learned_.rbegin(), learned_.rend());
  learned_.clear();
  records.insert(records.end(), stored().begin(), stored().end());
  std::ranges::stable_sort(records, {}, &Record::path);
  records.erase(
      std::unique(records.begin(), records.end(), [](const Record& a, const Record& b) { return a.path == b.path; }),
      records.end());
  write_cache_file(folder_, kImagesFile, bytes_of(records));
}

}  // namespace drydraw
