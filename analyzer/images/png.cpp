#include <png.h>

#include <cstring>

#include "analyzer/images/alpha_scan.h"
#include "analyzer/images/decoders.h"
#include "models/base/error.h"

namespace drydraw::images {

namespace {

/// libpng reports errors by longjmp, so each step runs in a frame with nothing to destroy.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error, on_warning)),
        info_(png_create_info_struct(png_)) {
    png_set_read_fn(png_, this, on_read);
#ifdef PNG_IGNORE_ADLER32
    // Each chunk's own checksum already finds damage, and this second one is a tenth of the time.
    png_set_option(png_, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

  std::optional<ImageFacts> examine(bool with_margin) {
    guarded([&] { png_read_info(png_, info_); });
    const PixelSize size{static_cast<int>(png_get_image_width(png_, info_)),
                         static_cast<int>(png_get_image_height(png_, info_))};
    check_image_size(size);
    const bool may_have_alpha =
        (png_get_color_type(png_, info_) & PNG_COLOR_MASK_ALPHA) != 0 || png_get_valid(png_, info_, PNG_INFO_tRNS) != 0;
    if (!may_have_alpha) return ImageFacts{{size, false}, Insets{}};
    if (png_get_interlace_type(png_, info_) != PNG_INTERLACE_NONE) return std::nullopt;
    guarded([&] {
      png_set_expand(png_);
      png_set_strip_16(png_);
      png_set_gray_to_rgb(png_);
      png_read_update_info(png_, info_);
    });
    AlphaScan scan(size, with_margin);
    std::vector<std::uint8_t> row(std::max(png_get_rowbytes(png_, info_), 4 * static_cast<std::size_t>(size.width)));
    for (int y = 0; y < size.height; ++y) {
      guarded([&] { png_read_row(png_, row.data(), nullptr); });
      if (!scan.add_row(row)) break;
    }
    return scan.facts();
  }

 private:
  template <class Step>
  void guarded(Step step) {
    if (setjmp(png_jmpbuf(png_)) != 0) throw InputError("is a damaged PNG: " + error_);
    step();
  }

  static void on_read(png_structp png, png_bytep into, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it is cut short");
    std::memcpy(into, rest.data(), count);
    rest.remove_prefix(count);
  }

  static void on_error(png_structp png, png_const_charp message) {
    static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
    png_longjmp(png, 1);
  }

  static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

  std::string_view rest_;
  std::string error_;
  png_structp png_;
  png_infop info_;
};

}  // namespace

std::optional<ImageFacts> examine_png(std::string_view bytes, bool with_margin) {
  return PngReader(bytes).examine(with_margin);
}

}  // namespace drydraw::images
