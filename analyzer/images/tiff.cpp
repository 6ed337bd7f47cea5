#include <tiffio.h>

#include <cstring>
#include <mutex>

#include "analyzer/images/decoders.h"
#include "models/base/error.h"

namespace drydraw::images {

namespace {

struct TiffInput {
  std::string_view bytes;
  toff_t at = 0;
};

TiffInput& input_of(thandle_t handle) { return *static_cast<TiffInput*>(handle); }

tmsize_t read_tiff(thandle_t handle, void* into, tmsize_t count) {
  TiffInput& input = input_of(handle);
  const std::size_t copied =
      input.at < input.bytes.size() ? input.bytes.copy(static_cast<char*>(into), count, input.at) : 0;
  input.at += copied;
  return static_cast<tmsize_t>(copied);
}

toff_t seek_tiff(thandle_t handle, toff_t offset, int whence) {
  TiffInput& input = input_of(handle);
  if (whence == SEEK_CUR) offset += input.at;
  if (whence == SEEK_END) offset += input.bytes.size();
  return input.at = offset;
}

}  // namespace

Pixels decode_tiff(std::string_view bytes, const std::function<void(PixelSize)>& admit) {
  static std::once_flag silenced;
  std::call_once(silenced, [] {
    TIFFSetWarningHandler(nullptr);
    TIFFSetErrorHandler(nullptr);
  });
  TiffInput input{bytes};
  const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(
      TIFFClientOpen(
          "image", "rm", &input, read_tiff, read_tiff, seek_tiff, [](thandle_t) { return 0; },
          [](thandle_t handle) { return toff_t{input_of(handle).bytes.size()}; }, nullptr, nullptr),
      TIFFClose);
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  if (!tiff || TIFFGetField(tiff.get(), TIFFTAG_IMAGEWIDTH, &width) == 0 ||
      TIFFGetField(tiff.get(), TIFFTAG_IMAGELENGTH, &height) == 0)
    throw InputError("is a damaged TIFF");
  Pixels pixels{{to_int(width), to_int(height)}, {}};
  admit(pixels.size);
  std::vector<std::uint32_t> packed(pixels.size.area());
  if (TIFFReadRGBAImageOriented(tiff.get(), width, height, packed.data(), ORIENTATION_TOPLEFT, 1) == 0)
    throw InputError("is a damaged TIFF, or of a kind that cannot be read");
  pixels.rgba.reserve(4 * packed.size());
  for (const std::uint32_t pixel : packed) {
    for (unsigned shift = 0; shift < 32; shift += 8) pixels.rgba.push_back(static_cast<std::uint8_t>(pixel >> shift));
  }
  return pixels;
}

}  // namespace drydraw::images
