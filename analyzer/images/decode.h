#pragma once

#include "models/base/file_names.h"
#include "models/ui/texture.h"

namespace drydraw::images {

/// Eight bits for each of red, green, blue and alpha, with the top row first.
struct Pixels {
  PixelSize size;
  std::vector<std::uint8_t> rgba;
};

struct ImageFacts {
  SourceImage image;
  /// The fully transparent margin, in pixels. Measured only on request.
  std::optional<Insets> margin;
};

/// PNG, JPEG, TGA, PSD, TIFF, GIF or BMP, told by content. Throws InputError for a damaged or huge image.
Pixels decode_image(std::string_view bytes);
/// Without `with_margin`, a PNG is decoded only as far as its first translucent pixel.
ImageFacts examine_image(std::string_view bytes, bool with_margin);

}  // namespace drydraw::images
