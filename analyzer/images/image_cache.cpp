#include "analyzer/images/image_cache.h"

namespace drydraw::images {

namespace {

/// Every byte of it is a value, so any that a file holds can be read.
struct ImageRecord {
  PixelSize size;
  Insets margin;
  std::uint16_t has_alpha = 0;
  std::uint16_t hdr = 0;
  std::uint32_t has_margin = 0;
};

}  // namespace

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
  const FactCache::Key key = FactCache::key_of(path, kept_.is_kept() ? source_.stamp(path) : "");
  if (std::vector<ImageRecord> found;
      kept_.find(key, found) && !found.empty() && (found[0].has_margin != 0 || !with_margin)) {
    const ImageRecord& known = found[0];
    return {ImageFacts{{known.size, known.has_alpha != 0, known.hdr != 0},
                       known.has_margin != 0 ? std::optional(known.margin) : std::nullopt}};
  }
  std::optional<std::string> bytes = source_.read(path);
  // A checkout without LFS has a pointer for every image, too many to throw for.
  if (bytes && !replace_lfs_pointer(source_, *bytes)) return {std::nullopt, lfs_pointer_error()};
  if (!bytes) return {};
  const ImageFacts facts = examine_image(*bytes, with_margin);
  kept_.put(key, std::vector<ImageRecord>{{facts.image.size, facts.margin.value_or(Insets{}), facts.image.has_alpha,
                                           facts.image.hdr, facts.margin.has_value()}});
  return {facts};
}

}  // namespace drydraw::images
