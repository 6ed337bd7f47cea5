#include "models/memory/formats.h"

#include <bit>

#include "models/base/strings.h"

namespace drydraw::memory {

namespace {

constexpr FormatInfo plain(int id, std::string_view name, int bytes, bool has_alpha) {
  return {id, name, 1, 1, bytes, Codec::None, has_alpha};
}
constexpr FormatInfo block(int id, std::string_view name, int bytes, Codec codec, bool has_alpha, int uncrunched = 0) {
  return {id, name, 4, 4, bytes, codec, has_alpha, uncrunched};
}
constexpr FormatInfo astc(int id, std::string_view name, int side, Codec codec = Codec::Astc) {
  return {id, name, side, side, 16, codec, true};
}

constexpr std::array kFormats{plain(1, "Alpha8", 1, true),
                              plain(2, "ARGB4444", 2, true),
                              plain(3, "RGB24", 3, false),
                              plain(4, "RGBA32", 4, true),
                              plain(5, "ARGB32", 4, true),
                              plain(7, "RGB565", 2, false),
                              plain(9, "R16", 2, false),
                              plain(13, "RGBA4444", 2, true),
                              plain(14, "BGRA32", 4, true),
                              plain(15, "RHalf", 2, false),
                              plain(16, "RGHalf", 4, false),
                              plain(17, "RGBAHalf", 8, true),
                              plain(18, "RFloat", 4, false),
                              plain(19, "RGFloat", 8, false),
                              plain(20, "RGBAFloat", 16, true),
                              plain(22, "RGB9E5", 4, false),
                              plain(62, "RG16", 2, false),
                              plain(63, "R8", 1, false),
                              plain(72, "RG32", 4, false),
                              plain(73, "RGB48", 6, false),
                              plain(74, "RGBA64", 8, true),
                              plain(75, "R8_SIGNED", 1, false),
                              plain(76, "RG16_SIGNED", 2, false),
                              plain(77, "RGB24_SIGNED", 3, false),
                              plain(78, "RGBA32_SIGNED", 4, true),
                              plain(79, "R16_SIGNED", 2, false),
                              plain(80, "RG32_SIGNED", 4, false),
                              plain(81, "RGB48_SIGNED", 6, false),
                              plain(82, "RGBA64_SIGNED", 8, true),
                              block(10, "DXT1", 8, Codec::Dxt, false),
                              block(12, "DXT5", 16, Codec::Dxt, true),
                              block(26, "BC4", 8, Codec::Dxt, false),
                              block(27, "BC5", 16, Codec::Dxt, false),
                              block(24, "BC6H", 16, Codec::Bptc, false),
                              block(25, "BC7", 16, Codec::Bptc, true),
                              block(28, "DXT1Crunched", 8, Codec::Dxt, false, 10),
                              block(29, "DXT5Crunched", 16, Codec::Dxt, true, 12),
                              FormatInfo{30, "PVRTC_RGB2", 8, 4, 8, Codec::Pvrtc, false},
                              FormatInfo{31, "PVRTC_RGBA2", 8, 4, 8, Codec::Pvrtc, true},
                              block(32, "PVRTC_RGB4", 8, Codec::Pvrtc, false),
                              block(33, "PVRTC_RGBA4", 8, Codec::Pvrtc, true),
                              block(34, "ETC_RGB4", 8, Codec::Etc1, false),
                              block(35, "ATC_RGB4", 8, Codec::Atc, false),
                              block(36, "ATC_RGBA8", 16, Codec::Atc, true),
                              block(41, "EAC_R", 8, Codec::Etc2, false),
                              block(42, "EAC_R_SIGNED", 8, Codec::Etc2, false),
                              block(43, "EAC_RG", 16, Codec::Etc2, false),
                              block(44, "EAC_RG_SIGNED", 16, Codec::Etc2, false),
                              block(45, "ETC2_RGB", 8, Codec::Etc2, false),
                              block(46, "ETC2_RGBA1", 8, Codec::Etc2, true),
                              block(47, "ETC2_RGBA8", 16, Codec::Etc2, true),
                              block(64, "ETC_RGB4Crunched", 8, Codec::Etc1, false, 34),
                              block(65, "ETC2_RGBA8Crunched", 16, Codec::Etc2, true, 47),
                              astc(48, "ASTC_4x4", 4),
                              astc(49, "ASTC_5x5", 5),
                              astc(50, "ASTC_6x6", 6),
                              astc(51, "ASTC_8x8", 8),
                              astc(52, "ASTC_10x10", 10),
                              astc(53, "ASTC_12x12", 12),
                              astc(54, "ASTC_RGBA_4x4", 4),
                              astc(55, "ASTC_RGBA_5x5", 5),
                              astc(56, "ASTC_RGBA_6x6", 6),
                              astc(57, "ASTC_RGBA_8x8", 8),
                              astc(58, "ASTC_RGBA_10x10", 10),
                              astc(59, "ASTC_RGBA_12x12", 12),
                              astc(66, "ASTC_HDR_4x4", 4, Codec::AstcHdr),
                              astc(67, "ASTC_HDR_5x5", 5, Codec::AstcHdr),
                              astc(68, "ASTC_HDR_6x6", 6, Codec::AstcHdr),
                              astc(69, "ASTC_HDR_8x8", 8, Codec::AstcHdr),
                              astc(70, "ASTC_HDR_10x10", 10, Codec::AstcHdr),
                              astc(71, "ASTC_HDR_12x12", 12, Codec::AstcHdr)};

constexpr std::array<std::pair<std::string_view, TextureFormat>, 7> kOtherNames{
    {{"Automatic", TextureFormat::Automatic},
     {"ETC1", TextureFormat::Etc1},
     {"ETC2_RGB4", TextureFormat::Etc2Rgb},
     {"RGBA16", TextureFormat::Rgba4444},
     {"RGB16", TextureFormat::Rgb565},
     {"BC1", TextureFormat::Dxt1},
     {"BC3", TextureFormat::Dxt5}}};

std::string squeezed(std::string_view name) {
  std::string result = lower_case(name);
  std::erase_if(result, [](char letter) { return letter == '_' || letter == ' ' || letter == '-'; });
  return result;
}

}  // namespace

const FormatInfo* find_format(TextureFormat format) {
  const auto found = std::ranges::find(kFormats, static_cast<int>(format), &FormatInfo::id);
  return found == kFormats.end() ? nullptr : &*found;
}

std::optional<TextureFormat> parse_format(std::string_view name) {
  const std::string wanted = squeezed(name);
  for (const FormatInfo& info : kFormats) {
    if (squeezed(info.name) == wanted) return TextureFormat{info.id};
  }
  for (const auto& [other, format] : kOtherNames) {
    if (squeezed(other) == wanted) return format;
  }
  return std::nullopt;
}

std::vector<std::string_view> format_names() {
  std::vector<std::string_view> names;
  names.reserve(kFormats.size() + kOtherNames.size());
  for (const FormatInfo& info : kFormats) names.push_back(info.name);
  for (const auto& other : kOtherNames) names.push_back(other.first);
  return names;
}

std::string format_name(TextureFormat format) {
  if (const FormatInfo* info = find_format(format)) return std::string(info->name);
  return format == TextureFormat::Automatic ? "Automatic" : "format " + std::to_string(static_cast<int>(format));
}

TextureFormat crunched_form(TextureFormat format) {
  const auto found = std::ranges::find(kFormats, static_cast<int>(format), &FormatInfo::uncrunched);
  return found == kFormats.end() ? format : TextureFormat{found->id};
}

TextureFormat in_editor(TextureFormat format, bool has_alpha, EditorVersion editor) {
  constexpr int kBlockSizes = 6;
  constexpr int kFirst = static_cast<int>(TextureFormat::Astc4);
  const int place = static_cast<int>(format) - kFirst;
  if (place < 0 || place >= 2 * kBlockSizes) return format;
  const bool second_set = editor < EditorVersion{2019, 1} && (has_alpha || place >= kBlockSizes);
  return TextureFormat{kFirst + place % kBlockSizes + (second_set ? kBlockSizes : 0)};
}

bool is_built_for(TextureFormat format, Platform platform) {
  const FormatInfo* info = find_format(format);
  const Codec codec = info == nullptr ? Codec::None : info->codec;
  const bool for_desktop = codec == Codec::Dxt || codec == Codec::Bptc;
  if (platform == Platform::Standalone) return for_desktop || codec == Codec::None;
  if (platform == Platform::Ios) return !for_desktop && codec != Codec::Atc;
  return platform == Platform::Android ? codec != Codec::Bptc : codec != Codec::Pvrtc && codec != Codec::Atc;
}

bool may_have_alpha(const Texture& texture) {
  if (texture.kind == Texture::Kind::Atlas)
    return !texture.unknown.empty() || std::ranges::any_of(texture.members, &AtlasMember::has_alpha);
  const ImportSettings::AlphaSource source = texture.import.alpha_source;
  return source == ImportSettings::AlphaSource::Brightness ||
         (source == ImportSettings::AlphaSource::Input && (!texture.source || texture.source->has_alpha));
}

int full_mip_count(PixelSize size) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max({size.width, size.height, 1}))));
}

Bytes surface_bytes(const Surface& surface) {
  const FormatInfo* info = find_format(surface.format);
  if (info == nullptr) return {};
  const auto blocks = [&](int pixels, int level, int side) {
    return std::int64_t{
        std::max((std::max(pixels >> level, 1) + side - 1) / side, info->codec == Codec::Pvrtc ? 2 : 1)};
  };
  Bytes total;
  for (int level = 0; level < std::min(surface.mip_count, full_mip_count(surface.size)); ++level) {
    total += Bytes{blocks(surface.size.width, level, info->block_width) *
                   blocks(surface.size.height, level, info->block_height) * info->block_bytes};
  }
  return total * surface.copies;
}

}  // namespace drydraw::memory
