#include "models/memory/formats.h"
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_compression_fallbacks(Inspection& inspection) {
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    if (!is_ui_texture(inspection, held) || held.texture->fallback.empty()) continue;
    const Texture& texture = *held.texture;
    const PixelSize size = texture.surfaces.front().size;
    const std::string problem = fmt::format("{} is {}x{} and ships uncompressed, since {}", short_name(texture),
                                            size.width, size.height, texture.fallback);
    Texture flat = texture;
    flat.import.mipmaps = texture.import.mipmaps && inspection.users.is_rendered(texture);
    const bool drops_mipmaps = texture.import.mipmaps != flat.import.mipmaps;
    const std::optional<TextureFormat> format = fitting_format(inspection, flat);
    if (!format) {
      if (held.footprint->resident >= kMebibyte)
        inspection.report(inspection.at(held), {problem + "; resize it or pack it into an atlas."},
                          held.footprint->resident.count);
      continue;
    }
    Remedy remedy{fmt::format("{}; resize it, or use {}", problem, memory::format_name(*format)),
                  {texture_edit(inspection, texture, {{"format", memory::format_name(*format)}})}};
    if (drops_mipmaps) remedy.edits.front().arguments["mipmaps"] = false;
    remedy.message += drops_mipmaps ? " without mipmaps." : ".";
    inspection.suggest(inspection.at(held), {remedy});
  }
}

}  // namespace

Rule compression_fallback_rule() {
  return {
      .id = "compression-fallback",
      .scope = RuleScope::Asset,
      .fix = FixSafety::Unsafe,
      .metric = Metric::TextureBytes,
      .summary = "A UI texture asks for compression, and its size rules that out.",
      .why = "Unity then ships it uncompressed, and says so only in the texture's inspector.",
      .remedy = "Give it the sides that its format needs, pack it into an atlas, or use ASTC, which takes any size.",
      .limits =
          "Where the device has no format that fits, textures of 1 MiB or more are reported without an edit. Check "
          "that all your devices read ASTC before choosing it.",
      .check = check_compression_fallbacks};
}

}  // namespace drydraw::rules
