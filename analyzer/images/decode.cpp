#include "analyzer/images/decode.h"

#include <fmt/core.h>
#include <stb_image.h>

#include <memory>

#include "analyzer/images/alpha_scan.h"
#include "analyzer/images/png.h"
#include "analyzer/images/tiff.h"
#include "models/ui/error.h"
#include "models/ui/extensions.h"
#include "models/ui/limits.h"

namespace drydraw {

namespace {

const stbi_uc* data_of(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }
int length_of(std::string_view bytes) { return static_cast<int>(bytes.size()); }
bool is_tiff(std::string_view bytes) {
  return bytes.starts_with(std::string_view("II*\0", 4)) || bytes.starts_with(std::string_view("MM\0*", 4));
}

void admit_pixels(PixelSize size) {
  check_image_size(size);
  if (size.area() > limits::kDecodedPixels)
    throw InputError(fmt::format("has {}x{} pixels, past the limit for decoding", size.width, size.height));
}

PixelSize read_header(std::string_view bytes, int& channels) {
  PixelSize size;
  if (stbi_info_from_memory(data_of(bytes), length_of(bytes), &size.width, &size.height, &channels) == 0)
    throw InputError("is damaged, or a kind of image that cannot be read");
  size.height = std::abs(size.height);  // A BMP stored top first.
  check_image_size(size);
  return size;
}

}  // namespace

Pixels decode_image(std::string_view bytes) {
  if (is_tiff(bytes)) return decode_tiff(bytes, admit_pixels);
  int channels = 0;
  Pixels pixels{read_header(bytes, channels), {}};
  admit_pixels(pixels.size);
  const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
      stbi_load_from_memory(data_of(bytes), length_of(bytes), &pixels.size.width, &pixels.size.height, &channels, 4),
      stbi_image_free);
  if (!rgba) throw InputError(std::string("is a damaged image: ") + stbi_failure_reason());
  pixels.rgba.assign(rgba.get(), rgba.get() + 4 * pixels.size.area());
  return pixels;
}

ImageFacts examine_image(std::string_view bytes, bool with_margin) {
  if (bytes.starts_with("\x89PNG")) {
    if (const std::optional<ImageFacts> facts = examine_png(bytes, with_margin)) return *facts;
  } else if (!is_tiff(bytes)) {
    int channels = 0;
    const PixelSize size = read_header(bytes, channels);
    if (channels % 2 == 1)
      return {{size, false, stbi_is_hdr_from_memory(data_of(bytes), length_of(bytes)) != 0}, Insets{}};
  }
  const Pixels pixels = decode_image(bytes);
  const std::size_t stride = 4 * static_cast<std::size_t>(pixels.size.width);
  AlphaScan scan(pixels.size, true);
  for (std::size_t row = 0; row < pixels.rgba.size(); row += stride)
    scan.add_row(std::span(pixels.rgba).subspan(row, stride));
  return scan.facts();
}

bool is_image_file(std::string_view path) {
  return has_extension(path, {".png", ".jpg", ".jpeg", ".tga", ".psd", ".tif", ".tiff", ".gif", ".bmp", ".exr", ".hdr",
                              ".iff", ".pict"});
}

}  // namespace drydraw
