#include "analyzer/pages/project_gallery.h"

#include <fmt/format.h>
#include <png.h>

#include "analyzer/graphs/graph_layout.h"
#include "analyzer/images/decode.h"
#include "analyzer/platform/utf8_path.h"
#include "models/base/hash.h"
#include "models/raster/builtin_art.h"

namespace drydraw::pages {

namespace {

constexpr int kArtSide = 1024;
constexpr int kPreviewSide = 256;

std::string encode_png(const raster::Bitmap& bitmap) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = bitmap.size.width;
  image.height = bitmap.size.height;
  image.format = PNG_FORMAT_RGBA;
  image.flags = PNG_IMAGE_FLAG_FAST;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, bitmap.rgba.data(), 0, nullptr) == 0)
    throw std::runtime_error(std::string("cannot encode a picture: ") + image.message);
  png.resize(size);
  png.shrink_to_fit();
  return png;
}

}  // namespace

std::string to_data_address(const std::string& /*name*/, const std::string& png) {
  constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string address = "data:image/png;base64,";
  for (std::size_t start = 0; start < png.size(); start += 3) {
    const std::size_t bytes = std::min<std::size_t>(png.size() - start, 3);
    std::uint32_t group = 0;
    for (std::size_t byte = 0; byte < 3; ++byte)
      group = group << 8U | (byte < bytes ? static_cast<std::uint8_t>(png[start + byte]) : 0U);
    for (std::size_t digit = 0; digit < 4; ++digit)
      address += digit <= bytes ? kDigits[group >> (18 - 6 * digit) & 63U] : '=';
  }
  return address;
}

std::optional<raster::Bitmap> ProjectGallery::pixels_of(const Texture& texture, const std::string& file) const {
  if (texture.kind == Texture::Kind::BuiltIn) return raster::builtin_art(texture.name);
  if (!with_art_ || texture.kind != Texture::Kind::Image || file.empty()) return std::nullopt;
  // An XML hierarchy can name any path, and a page must show nothing from outside its project.
  if (const std::filesystem::path path = platform::to_path(file).lexically_normal();
      path.has_root_path() || *path.begin() == "..")
    return std::nullopt;
  try {
    const std::optional<std::string> content = read_content(source_, file);
    if (!content) return std::nullopt;
    images::Pixels pixels = images::decode_image(*content);
    return raster::shrunk({pixels.size, std::move(pixels.rgba)}, kArtSide);
  } catch (const InputError&) {
    return std::nullopt;  // It is drawn as a labelled box, and the simulation has already said why.
  }
}

const html::Art* ProjectGallery::art(const Assets& assets, AssetRef image) const {
  const std::optional<html::Art>& found = art_.get(image, [&]() -> std::optional<html::Art> {
    const std::optional<raster::Bitmap> pixels = pixels_of(assets.texture(image), assets.file_of(image.guid));
    return pixels ? std::optional(html::Art{publish(*pixels), raster::shrunk(*pixels, kPreviewSide)}) : std::nullopt;
  });
  return found ? &*found : nullptr;
}

std::string ProjectGallery::draw(const graphs::Graph& graph) const { return graphs::graph_svg(graph).value_or(""); }

std::string ProjectGallery::publish(const raster::Bitmap& bitmap) const {
  const std::uint64_t digest = content_hash({reinterpret_cast<const char*>(bitmap.rgba.data()), bitmap.rgba.size()});
  const std::string name = fmt::format("{:016x}-{}.png", digest, bitmap.size.width);
  return addresses_.get(name, [&] { return sink_(name, encode_png(bitmap)); });
}

}  // namespace drydraw::pages
