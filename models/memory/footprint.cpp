#include "models/memory/footprint.h"

#include "models/memory/formats.h"

namespace drydraw::memory {

namespace {

constexpr EditorVersion kLastToWidenAlpha8{2022, 3, 12};

/// What the CPU unpacks a format to when the GPU lacks it.
Surface decoded(Surface surface, const FormatInfo& format, ImportSettings::Etc2Fallback fallback) {
  const bool hdr = surface.format == TextureFormat::Bc6h || format.codec == Codec::AstcHdr;
  surface.format = hdr ? TextureFormat::RgbaHalf : TextureFormat::Rgba32;
  if (format.codec != Codec::Etc2) return surface;
  if (fallback == ImportSettings::Etc2Fallback::SixteenBit) surface.format = TextureFormat::Rgba4444;
  if (fallback == ImportSettings::Etc2Fallback::HalfSize)
    surface.size = {std::max(surface.size.width / 2, 1), std::max(surface.size.height / 2, 1)};
  return surface;
}

Footprint surface_footprint(const Surface& surface, const FormatInfo& format, const ImportSettings& settings,
                            const Device& device) {
  const Bytes stored = surface_bytes(surface);
  const bool webgl = device.platform == Platform::WebGl;
  const Bytes readable = settings.readable ? stored : Bytes{};
  if (!device.supports(format.codec)) {
    const Bytes unpacked = surface_bytes(decoded(surface, format, settings.etc2_fallback));
    const Bytes peak = stored + unpacked * 2;
    // As measured, WebGL keeps the packed copy only for Read/Write, and never a second unpacked one.
    if (webgl) return {stored, unpacked + readable, peak, true};
    // By the manual, the packed copy stays, and the unpacked one passes through CPU memory, where Read/Write keeps it.
    return {stored, settings.readable ? peak : stored + unpacked, peak, true};
  }
  // GPUs have no three-channel formats.
  const bool widened = format.codec == Codec::None && format.block_bytes % 3 == 0;
  Bytes on_gpu = widened ? Bytes{stored.count / 3 * 4} : stored;
  if (webgl && surface.format == TextureFormat::Alpha8 && device.editor <= kLastToWidenAlpha8) on_gpu = stored * 4;
  // Android reads a texture whole before uploading it, unless the build uses LZ4.
  const bool staged = settings.readable || device.platform == Platform::Android;
  return {stored, on_gpu + readable, staged ? on_gpu + stored : on_gpu};
}

}  // namespace

std::optional<Footprint> footprint_of(const Texture& texture, const Device& device) {
  if (texture.missing || !texture.unknown.empty()) return std::nullopt;
  Footprint total;
  Bytes largest_passing;
  for (const Surface& surface : texture.surfaces) {
    const FormatInfo* format = find_format(surface.format);
    if (format == nullptr) return std::nullopt;
    const Footprint page = surface_footprint(surface, *format, texture.import, device);
    total.stored += page.stored;
    total.resident += page.resident;
    total.decompressed = total.decompressed || page.decompressed;
    largest_passing = std::max(largest_passing, page.peak - page.resident);
  }
  if (texture.kind == Texture::Kind::RenderTexture) return Footprint{{}, total.resident, total.resident};
  // Pages load one after another, so their passing copies do not add up.
  total.peak = total.resident + largest_passing;
  return total;
}

}  // namespace drydraw::memory
