#include "analyzer/images/pixel_cache.h"

#include <fmt/core.h>

#include <sstream>

#include "analyzer/images/decode.h"
#include "analyzer/source/cache_file.h"

namespace drydraw {

namespace {

constexpr std::string_view kPixelsFile = "pixels-1";

}  // namespace

PixelCache::PixelCache(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::istringstream lines(read_cache_file(folder_, kPixelsFile));
  Content content;
  PixelFacts facts;
  while (lines >> content.first >> content.second >> facts.size.width >> facts.size.height >> facts.fingerprint >>
         facts.has_alpha >> facts.solid >> facts.visible.width >> facts.visible.height >> facts.stretch.width >>
         facts.stretch.height >> facts.mirrors_left_right >> facts.mirrors_top_bottom) {
    known_[content] = facts;
  }
}

PixelFacts PixelCache::facts(std::string_view bytes) {
  const Content content{std::hash<std::string_view>{}(bytes), bytes.size()};
  if (const std::lock_guard lock(mutex_); known_.contains(content)) return known_.at(content);
  const Pixels pixels = decode_image(bytes);
  const PixelFacts facts = examine_pixels(pixels.size, pixels.rgba);
  const std::lock_guard lock(mutex_);
  changed_ = true;
  return known_[content] = facts;
}

void PixelCache::save() const {
  if (!changed_ || folder_.empty()) return;
  std::string text;
  for (const auto& [content, facts] : known_) {
    text += fmt::format("{} {} {} {} {} {:d} {:d} {} {} {} {} {:d} {:d}\n", content.first, content.second,
                        facts.size.width, facts.size.height, facts.fingerprint, facts.has_alpha, facts.solid,
                        facts.visible.width, facts.visible.height, facts.stretch.width, facts.stretch.height,
                        facts.mirrors_left_right, facts.mirrors_top_bottom);
  }
  write_cache_file(folder_, kPixelsFile, text);
}

}  // namespace drydraw
