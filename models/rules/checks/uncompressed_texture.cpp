#include "models/memory/formats.h"
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// Small images are often gradients or pixel art, left uncompressed on purpose.
constexpr Bytes kLeastUncompressed{256 * 1024};

void check_uncompressed_textures(Inspection& inspection) {
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    if (!is_ui_texture(inspection, held) || held.footprint->resident < kLeastUncompressed) continue;
    const Texture& texture = *held.texture;
    const memory::FormatInfo& format = *memory::find_format(texture.surfaces.front().format);
    if (format.codec != Codec::None || format.block_bytes < 3 || !texture.fallback.empty() ||
        draws_glyphs_from(inspection, texture))
      continue;
    const std::optional<TextureFormat> better = fitting_format(inspection, texture);
    if (!better) continue;
    inspection.suggest(inspection.at(held),
                       {{fmt::format("{} is uncompressed {} and takes {}; set its format to {}.", short_name(texture),
                                     format.name, to_text(held.footprint->resident), memory::format_name(*better)),
                         {texture_edit(inspection, texture, {{"format", memory::format_name(*better)}})}}});
  }
}

}  // namespace

Rule uncompressed_texture_rule() {
  return {.id = "uncompressed-texture",
          .scope = RuleScope::Asset,
          .fix = FixSafety::Unsafe,
          .metric = Metric::TextureBytes,
          .summary = "A large UI texture is imported without compression.",
          .why = "It takes four to nine times the memory of a compressed one.",
          .remedy = "Compress it, and look at the result on a device.",
          .limits =
              "Textures under 256 KiB, glyph textures, 16-bit and single-channel formats, and the source images of "
              "packed sprites are left alone. Smooth gradients and pixel art may need to stay as they are. Crunch "
              "shrinks the download, not the memory.",
          .check = check_uncompressed_textures};
}

}  // namespace drydraw::rules
