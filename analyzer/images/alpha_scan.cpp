#include "analyzer/images/alpha_scan.h"

#include <fmt/core.h>

#include "models/base/error.h"
#include "models/base/limits.h"

namespace drydraw::images {

bool AlphaScan::add_row(std::span<const std::uint8_t> rgba) {
  const auto alpha = [&](int column) { return rgba[4 * static_cast<std::size_t>(column) + 3]; };
  for (int column = 0; !translucent_ && column < size_.width; ++column) translucent_ = alpha(column) != 255;
  ++row_;
  if (!with_margin_) return !translucent_;
  int first = 0;
  while (first < size_.width && alpha(first) == 0) ++first;
  if (first == size_.width) return true;
  int last = size_.width;
  while (last > right_ && alpha(last - 1) == 0) --last;
  left_ = std::min(left_, first);
  right_ = last;
  top_ = top_ < 0 ? row_ - 1 : top_;
  bottom_ = row_;
  return true;
}

ImageFacts AlphaScan::facts() const {
  ImageFacts facts{{size_, translucent_}, {}};
  if (with_margin_) facts.margin = Insets{};
  if (with_margin_ && top_ >= 0)
    facts.margin = Insets{static_cast<float>(left_), static_cast<float>(size_.height - bottom_),
                          static_cast<float>(size_.width - right_), static_cast<float>(top_)};
  return facts;
}

void check_image_size(PixelSize size) {
  if (size.width < 1 || size.height < 1) throw InputError("is a damaged image with no pixels");
  if (std::max(size.width, size.height) > limits::kImageSide)
    throw InputError(Fault::PastLimit, fmt::format("claims {}x{} pixels, past the limit of {} a side", size.width,
                                                   size.height, limits::kImageSide));
  if (size.area() > limits::kImagePixels)
    throw InputError(Fault::PastLimit, fmt::format("claims {}x{} pixels, past the limit of {} in all", size.width,
                                                   size.height, limits::kImagePixels));
}

}  // namespace drydraw::images
