#pragma once

#include "analyzer/images/decode.h"
#include "analyzer/source/fact_cache.h"
#include "analyzer/source/source.h"

namespace drydraw::images {

/// A run may need few of them, and decoding the others again would take long.
constexpr std::size_t kMostCachedImages = 100'000;

/// The facts about each image, remembered between runs.
class ImageCache {
 public:
  struct Result {
    /// Nothing when the image has no content in this checkout, or on an error.
    std::optional<ImageFacts> facts;
    std::optional<InputError> error;
  };

  /// An empty `folder` means that nothing is kept.
  ImageCache(const Source& source, std::filesystem::path folder)
      : source_(source), kept_(std::move(folder), "images-3", kMostCachedImages) {}

  Result examine(const std::string& path, bool with_margin) const;
  void save() const { kept_.save(); }

 private:
  struct Examined {
    mutable std::mutex mutex;
    mutable std::optional<Result> result;
  };

  Result look_up_or_decode(const std::string& path, bool with_margin) const;

  const Source& source_;
  FactCache kept_;
  OnceMap<std::string, std::unique_ptr<Examined>> examined_;
};

}  // namespace drydraw::images
