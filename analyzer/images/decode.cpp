#include "analyzer/images/decode.h"

#include <fmt/core.h>
#include <stb_image.h>

#include <mutex>

#include "analyzer/images/alpha_scan.h"
#include "analyzer/images/decoders.h"
#include "analyzer/source/within_memory.h"
#include "models/base/limits.h"

namespace drydraw::images {

namespace {

const stbi_uc* data_of(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }
int length_of(std::string_view bytes) { return static_cast<int>(bytes.size()); }
bool is_tiff(std::string_view bytes) {
  return bytes.starts_with(std::string_view("II*\0", 4)) || bytes.starts_with(std::string_view("MM\0*", 4));
}

/// Unity imports a GIF's first frame, and stb the canvas around it. This is the file with a canvas that fits the frame.
std::string first_gif_frame(std::string_view bytes) {
  constexpr std::size_t kHeader = 13;
  constexpr std::size_t kDescriptor = 9;
  std::string gif(bytes);
  const auto byte = [&](std::size_t at) { return at < gif.size() ? static_cast<unsigned char>(gif[at]) : 0U; };
  std::size_t at = kHeader + ((byte(10) & 0x80U) != 0 ? 6U << (byte(10) & 7U) : 0);
  for (; byte(at) == '!'; ++at) {
    for (at += 2; byte(at) != 0;) at += byte(at) + 1;
  }
  if (byte(at) == ',' && at + kDescriptor < gif.size())
    gif.replace(6, 4, bytes.substr(at + 5, 4)).replace(at + 1, 4, 4, '\0');
  return gif;
}

void admit_pixels(PixelSize size) {
  check_image_size(size);
  if (size.area() > limits::kDecodedPixels)
    throw InputError(Fault::PastLimit,
                     fmt::format("has {}x{} pixels, past the limit for decoding", size.width, size.height));
}

PixelSize read_header(std::string_view bytes, int& channels) {
  PixelSize size;
  if (stbi_info_from_memory(data_of(bytes), length_of(bytes), &size.width, &size.height, &channels) == 0)
    throw InputError("is damaged, or a kind of image that cannot be read");
  size.height = std::abs(size.height);  // A BMP stored top first.
  check_image_size(size);
  return size;
}

/// Past the end of a file, stb makes pixels up without saying so. Reading through callbacks shows when it does.
struct StbInput {
  std::string_view rest;
  bool cut_short = false;

  static int read(void* self, char* into, int count) {
    StbInput& input = *static_cast<StbInput*>(self);
    input.cut_short = input.cut_short || input.rest.empty();
    const std::size_t copied = input.rest.copy(into, count);
    if (copied > 0) std::fill(into + copied, into + count, '\0');
    input.rest.remove_prefix(copied);
    return static_cast<int>(copied);
  }

  static void skip(void* self, int count) {
    std::string_view& rest = static_cast<StbInput*>(self)->rest;
    rest.remove_prefix(std::min<std::size_t>(rest.size(), count));
  }

  static int at_end(void* self) { return static_cast<StbInput*>(self)->rest.empty() ? 1 : 0; }
};

Pixels decode_with_stb(std::string_view bytes, const std::function<void(PixelSize)>& admit) {
  // Twice what the tightest of these formats, a one-bit PNG, can reach.
  constexpr std::int64_t kMostPixelsPerByte = 16'384;
  static constexpr stbi_io_callbacks kCallbacks{StbInput::read, StbInput::skip, StbInput::at_end};
  int channels = 0;
  Pixels pixels{read_header(bytes, channels), {}};
  const auto cut_short = [size = pixels.size] {
    return InputError(fmt::format("is cut short: it holds less than its {}x{} pixels", size.width, size.height));
  };
  if (pixels.size.area() > kMostPixelsPerByte * std::ssize(bytes)) throw cut_short();
  admit(pixels.size);
  StbInput input{bytes};
  const std::unique_ptr<stbi_uc, void (*)(void*)> rgba(
      stbi_load_from_callbacks(&kCallbacks, &input, &pixels.size.width, &pixels.size.height, &channels, 4),
      stbi_image_free);
  if (input.cut_short) throw cut_short();
  const std::string reason = rgba || stbi_failure_reason() == nullptr ? "" : stbi_failure_reason();
  if (reason == "outofmem") throw std::bad_alloc();
  if (!rgba) throw InputError("is a damaged image" + (reason.empty() ? "" : ": " + reason));
  pixels.rgba.assign(rgba.get(), rgba.get() + 4 * pixels.size.area());
  return pixels;
}

}  // namespace

Pixels decode_image(std::string_view bytes) {
  // Decoding holds two copies of an image, so the largest take turns, however many threads there are.
  static std::mutex large_images;
  std::unique_lock turn(large_images, std::defer_lock);
  const auto admit = [&](PixelSize size) {
    admit_pixels(size);
    if (size.area() > limits::kDecodedPixels / 4) turn.lock();
  };
  return within_memory([&] {
    if (bytes.starts_with("GIF8")) return decode_with_stb(first_gif_frame(bytes), admit);
    return is_tiff(bytes) ? decode_tiff(bytes, admit) : decode_with_stb(bytes, admit);
  });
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

}  // namespace drydraw::images
