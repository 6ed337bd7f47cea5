#pragma once

#include <span>

#include "analyzer/images/decode.h"

namespace drydraw::images {

/// Learns an image's facts from its rows, top first.
class AlphaScan {
 public:
  AlphaScan(PixelSize size, bool with_margin) : size_(size), with_margin_(with_margin), left_(size.width) {}

  /// Returns false once further rows can tell nothing new.
  bool add_row(std::span<const std::uint8_t> rgba);
  ImageFacts facts() const;

 private:
  PixelSize size_;
  bool with_margin_;
  bool translucent_ = false;
  int row_ = 0;
  int left_;
  int right_ = 0;
  int top_ = -1;
  int bottom_ = 0;
};

/// Throws InputError past the limit.
void check_image_size(PixelSize size);

}  // namespace drydraw::images
