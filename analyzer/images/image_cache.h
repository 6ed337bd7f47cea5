#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <string>

#include "analyzer/images/decode.h"
#include "analyzer/source/concurrency.h"
#include "analyzer/source/source.h"

namespace drydraw {

/// The facts about each image, remembered between runs. The file is only a hint: an entry counts while its
/// image's stamp is the same, and a damaged file is ignored.
class ImageCache {
 public:
  /// An empty `folder` means that nothing is kept.
  ImageCache(const Source& source, std::filesystem::path folder) : source_(source), folder_(std::move(folder)) {}

  /// Throws InputError. Nothing when the image has no content in this checkout.
  std::optional<ImageFacts> facts(const std::string& path, bool with_margin) const;
  void save() const;

 private:
  struct Entry {
    std::string stamp;
    ImageFacts facts;
  };
  using Entries = std::map<std::string, Entry>;

  const Entries& stored() const;

  const Source& source_;
  std::filesystem::path folder_;
  Once<Entries> stored_;
  mutable std::mutex mutex_;
  mutable Entries learned_;
};

}  // namespace drydraw
