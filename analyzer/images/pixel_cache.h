#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string_view>

#include "models/textures/pixel_facts.h"

namespace drydraw {

/// What the pixels of images show, remembered between runs by the images' content, so a move or a fresh
/// checkout costs no decoding. Safe to share among threads.
class PixelCache {
 public:
  /// An empty `folder` means that nothing is kept.
  explicit PixelCache(std::filesystem::path folder);

  /// `bytes` is an image file. Throws InputError.
  PixelFacts facts(std::string_view bytes);
  void save() const;

 private:
  /// A hash and the length.
  using Content = std::pair<std::uint64_t, std::uint64_t>;

  std::filesystem::path folder_;
  std::mutex mutex_;
  std::map<Content, PixelFacts> known_;
  bool changed_ = false;
};

}  // namespace drydraw
