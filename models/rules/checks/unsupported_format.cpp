#include "models/memory/formats.h"
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

Remedy supported_format(const Inspection& inspection, const Texture& texture) {
  if (const std::optional<TextureFormat> format = fitting_format(inspection, texture)) {
    return {"set its format to " + memory::format_name(*format),
            {texture_edit(inspection, texture, {{"format", memory::format_name(*format)}})}};
  }
  if (texture.kind == Texture::Kind::Atlas && inspection.subject.device.supports(Codec::Etc1)) {
    return {"use ETC1 with its alpha split into a second texture, and add UI/DefaultETC1 to Always Included Shaders",
            {texture_edit(inspection, texture,
                          {{"format", memory::format_name(TextureFormat::Etc1)}, {"split_alpha", true}})}};
  }
  const std::string plain = memory::format_name(TextureFormat::Rgba4444);
  return {"pack it into an atlas, or set its format to " + plain,
          {texture_edit(inspection, texture, {{"format", plain}})}};
}

void check_unsupported_formats(Inspection& inspection) {
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    if (!is_ui_texture(inspection, held) || !held.footprint->decompressed) continue;
    const Texture& texture = *held.texture;
    Remedy remedy = supported_format(inspection, texture);
    remedy.message = fmt::format("{} is {}, which {} must unpack, to {}; {}.", short_name(texture),
                                 memory::format_name(texture.surfaces.front().format), inspection.subject.device.name,
                                 to_text(held.footprint->resident), remedy.message);
    inspection.report(inspection.at(held), remedy, held.footprint->resident.count);
  }
}

}  // namespace

Rule unsupported_format_rule() {
  return {.id = "unsupported-format",
          .level = Level::Error,
          .scope = RuleScope::Asset,
          .fix = FixSafety::Unsafe,
          .metric = Metric::TextureBytes,
          .summary = "A UI texture is in a format that the device must decompress.",
          .why =
              "The CPU unpacks it while loading, and both copies stay: a 1 MiB DXT5 texture takes 5 MiB on a phone, "
              "and 9 MiB with Read/Write.",
          .remedy =
              "Override the format for the platform. Where ETC1 is all there is, split an atlas's alpha into a second "
              "texture.",
          .limits =
              "A packed sprite takes its atlas's format, so its own setting is ignored. Formats that an import script "
              "sets are not seen.",
          .check = check_unsupported_formats};
}

}  // namespace drydraw::rules
