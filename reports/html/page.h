#pragma once

#include <map>

#include "models/base/limits.h"
#include "reports/html/gallery.h"
#include "reports/html/markup.h"

namespace drydraw::html {

/// One HTML document. Its pictures name images by id, so that it holds each image once.
class Page {
 public:
  /// The side of every image, in the units of whatever refers to it.
  static constexpr float kImageSide = 1000;

  /// A page that stands alone holds its styles and scripts; any other links to them, in its own folder.
  Page(const Gallery& gallery, bool stands_alone) : gallery_(gallery), stands_alone_(stands_alone) {}

  const Gallery& gallery() const { return gallery_; }
  /// "#id", for a `use` element; empty when there is no art.
  std::string image(const Assets& assets, AssetRef ref);
  /// An id that nothing else in the page has.
  std::string new_id() { return "i" + std::to_string(ids_++); }

  /// The markup that defines the images named so far.
  std::string images() const;
  std::string document(std::string_view title, const std::string& body,
                       const std::vector<std::string_view>& scripts) const;

 private:
  const Gallery& gallery_;
  bool stands_alone_;
  std::map<const Art*, int> image_numbers_;
  std::vector<const Art*> images_;
  int ids_ = 0;
};

constexpr std::string_view kStyleFile = "drydraw.css";

}  // namespace drydraw::html
