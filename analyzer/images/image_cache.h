#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <unordered_map>

#include "analyzer/images/decode.h"
#include "analyzer/source/concurrency.h"
#include "analyzer/source/source.h"
#include "models/base/error.h"

namespace drydraw {

/// The facts about each image, remembered between runs. The file is only a hint: an entry counts while its
/// image's stamp is the same, and a damaged file is ignored.
class ImageCache {
 public:
  struct Result {
    /// Nothing when the image has no content in this checkout, or on an error.
    std::optional<ImageFacts> facts;
    std::optional<InputError> error;
  };

  /// An empty `folder` means that nothing is kept.
  ImageCache(const Source& source, std::filesystem::path folder) : source_(source), folder_(std::move(folder)) {}

  Result examine(const std::string& path, bool with_margin) const;
  void save() const;

 private:
  /// As it lies in the file, where records are sorted by `path`, so that loading needs no parsing.
  struct Record {
    std::uint64_t path = 0;
    std::uint64_t stamp = 0;
    PixelSize size;
    Insets margin;
    std::uint16_t has_alpha = 0;
    std::uint16_t hdr = 0;
    std::uint32_t has_margin = 0;
  };

  struct Examined {
    mutable std::mutex mutex;
    mutable std::optional<Result> result;
  };

  const std::vector<Record>& stored() const;
  Result look_up_or_decode(const std::string& path, bool with_margin) const;

  const Source& source_;
  std::filesystem::path folder_;
  Once<std::vector<Record>> stored_;
  OnceMap<std::string, std::unique_ptr<Examined>> examined_;
  mutable std::mutex mutex_;
  mutable std::vector<Record> learned_;
};

}  // namespace drydraw
