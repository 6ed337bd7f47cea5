#include "models/memory/import.h"

#include <fmt/core.h>

#include <bit>

#include "models/memory/atlas_pages.h"
#include "models/memory/formats.h"

namespace drydraw::memory {

namespace {

using Compression = ImportSettings::Compression;
using Family = BuildTarget::Family;
using ImportType = ImportSettings::Type;

constexpr EditorVersion kProjectSetsFamily{2021, 2};
constexpr EditorVersion kEtc2ForAlpha{5, 2};
constexpr EditorVersion kRgbaOrder{5, 5};

Family family_of(const BuildTarget& target) {
  if (target.platform == Platform::Standalone) return Family::Dxt;
  if (target.editor >= kProjectSetsFamily && target.family != Family::Unset) return target.family;
  if (target.platform == Platform::WebGl) return Family::Dxt;
  if (target.platform == Platform::Android) return Family::Etc;
  return target.editor >= kProjectSetsFamily ? Family::Astc : Family::Pvrtc;
}

TextureFormat uncompressed(bool alpha, const BuildTarget& target) {
  if (!alpha) return TextureFormat::Rgb24;
  return target.editor >= kRgbaOrder ? TextureFormat::Rgba32 : TextureFormat::Argb32;
}

TextureFormat compressed(Family family, bool alpha, Compression quality, const BuildTarget& target) {
  using enum TextureFormat;
  switch (family) {
    case Family::Astc:
      if (quality == Compression::Normal) return Astc6;
      return quality == Compression::High ? Astc4 : Astc8;
    case Family::Pvrtc:
      if (quality == Compression::Low) return alpha ? PvrtcRgba2 : PvrtcRgb2;
      return alpha ? PvrtcRgba4 : PvrtcRgb4;
    case Family::Etc:
      if (!alpha) return Etc1;
      return target.editor >= kEtc2ForAlpha ? Etc2Rgba8 : Rgba4444;
    case Family::Etc2:
      return alpha ? Etc2Rgba8 : Etc2Rgb;
    default:
      if (quality == Compression::High && target.platform == Platform::Standalone) return Bc7;
      return alpha ? Dxt5 : Dxt1;
  }
}

TextureFormat single_channel(Family family, const ImportSettings& settings) {
  if (!settings.red_channel) return TextureFormat::Alpha8;
  if (settings.compression == Compression::None || family == Family::Pvrtc) return TextureFormat::R8;
  return family >= Family::Dxt ? TextureFormat::Bc4 : TextureFormat::EacR;
}

bool is_power_of_two(PixelSize size) {
  return std::has_single_bit(static_cast<unsigned>(size.width)) &&
         std::has_single_bit(static_cast<unsigned>(size.height));
}

int to_power_of_two(int side, ImportSettings::NpotScale mode) {
  const auto smaller = static_cast<int>(std::bit_floor(static_cast<unsigned>(side)));
  if (mode == ImportSettings::NpotScale::None || smaller == side) return side;
  const bool up = mode == ImportSettings::NpotScale::Larger ||
                  (mode == ImportSettings::NpotScale::Nearest && side - smaller >= 2 * smaller - side);
  return up ? 2 * smaller : smaller;
}

PixelSize imported_size(PixelSize source, const ImportSettings& settings) {
  const double shrink = std::min(1.0, static_cast<double>(settings.max_size) / std::max(source.width, source.height));
  const auto mode = settings.type == ImportType::Sprite ? ImportSettings::NpotScale::None : settings.npot_scale;
  const auto side = [&](int pixels) { return to_power_of_two(std::max(1, to_int(std::round(pixels * shrink))), mode); };
  return {side(source.width), side(source.height)};
}

/// What the format needs of the size and does not get.
std::string_view unmet_need(const FormatInfo& format, PixelSize size, bool mipmaps) {
  const bool big_enough = size.width >= 4 && size.height >= 4;
  if (format.codec == Codec::None) return {};
  if (mipmaps && !is_power_of_two(size)) return "sides that are powers of two when it has mipmaps";
  if (format.codec == Codec::Astc || format.codec == Codec::AstcHdr) return {};
  if (format.codec == Codec::Pvrtc)
    return is_power_of_two(size) && big_enough && size.width == size.height ? ""
                                                                            : "a square whose side is a power of two";
  if (format.codec == Codec::Etc1) return is_power_of_two(size) && big_enough ? "" : "sides that are powers of two";
  return size.width % 4 == 0 && size.height % 4 == 0 ? "" : "sides that are multiples of 4";
}

}  // namespace

bool uses_alpha(const SourceImage& image, const ImportSettings& settings) {
  if (settings.alpha_source == ImportSettings::AlphaSource::Brightness) return true;
  return settings.alpha_source == ImportSettings::AlphaSource::Input && image.has_alpha;
}

TextureFormat wanted_format(const SourceImage& image, const ImportSettings& settings, const BuildTarget& target) {
  if (settings.format != TextureFormat::Automatic) return settings.format;
  if (settings.type == ImportType::Cursor) return uncompressed(true, target);
  const Family family = family_of(target);
  const bool plain = settings.compression == Compression::None;
  if (settings.type == ImportType::SingleChannel && (plain || family != Family::Astc))
    return single_channel(family, settings);
  if (image.hdr && (plain || family >= Family::Dxt)) return plain ? TextureFormat::RgbaHalf : TextureFormat::Bc6h;
  const bool alpha =
      settings.type == ImportType::NormalMap ? plain || family >= Family::Dxt : uses_alpha(image, settings);
  if (plain) return uncompressed(alpha, target);
  if (settings.compression == Compression::SixteenBit) return alpha ? TextureFormat::Rgba4444 : TextureFormat::Rgb565;
  const TextureFormat format = compressed(
      family, alpha, settings.crunched && family != Family::Astc ? Compression::Normal : settings.compression, target);
  return settings.crunched ? crunched_form(format) : format;
}

ImportResult import_image(const SourceImage& image, const ImportSettings& settings, const BuildTarget& target) {
  ImportResult result{{imported_size(image.size, settings), wanted_format(image, settings, target)}, {}};
  Surface& surface = result.surface;
  const FormatInfo* format = find_format(surface.format);
  if (format == nullptr) return result;
  if (format->codec == Codec::Pvrtc && settings.type != ImportType::Sprite && is_power_of_two(surface.size)) {
    surface.size.width = surface.size.height = std::max(surface.size.width, surface.size.height);
  }
  if (const std::string_view need = unmet_need(*format, surface.size, settings.mipmaps); !need.empty()) {
    result.fallback = fmt::format("{} needs {}", format->name, need);
    surface.format = uncompressed(format->has_alpha, target);
  } else if (settings.split_alpha && format->codec == Codec::Etc1 && uses_alpha(image, settings)) {
    surface.copies = 2;
  }
  surface.mip_count = settings.mipmaps ? full_mip_count(surface.size) : 1;
  return result;
}

void build_texture(Texture& texture, const BuildTarget& target) {
  if (texture.kind == Texture::Kind::Atlas) {
    build_atlas_pages(texture, target);
  } else if (texture.source) {
    ImportResult result = import_image(*texture.source, texture.import, target);
    texture.surfaces = {result.surface};
    texture.fallback = std::move(result.fallback);
  }
  if (!texture.surfaces.empty() && find_format(texture.surfaces.front().format) == nullptr) {
    texture.unknown = "has the unknown " + format_name(texture.surfaces.front().format);
    texture.surfaces.clear();
  }
}

Bytes upper_bound(const Texture& texture) {
  // Any size can make compression fail, so the bound is the uncompressed one.
  const PixelSize largest{texture.import.max_size, texture.import.max_size};
  const int mips = texture.import.mipmaps ? full_mip_count(largest) : 1;
  return std::max(surface_bytes({largest, TextureFormat::Rgba32, mips}),
                  surface_bytes({largest, texture.import.format, mips}));
}

}  // namespace drydraw::memory
