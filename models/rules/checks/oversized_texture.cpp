#include <bit>

#include "models/rules/queries.h"
#include "models/ui/ngui_components.h"

namespace drydraw::rules {

namespace {

/// The short side of the sharpest common phones, in pixels.
constexpr float kSharpestScreen = 1440;
/// A prefab with no canvas may end up under one that is scaled by this much.
constexpr float kUnknownCanvasScale = 1.5F;
constexpr int kSmallestMaxSize = 64;

float headroom(const Inspection& inspection) {
  const PixelSize resolution = inspection.subject.device.resolution;
  const bool hosted = std::ranges::any_of(inspection.drawing.meshes, [&](const Mesh& mesh) {
    return inspection.cost.layout.view_of(mesh.element).root == kNoElement;
  });
  return std::max(1.0F, kSharpestScreen / static_cast<float>(std::min(resolution.width, resolution.height))) *
         (hosted ? kUnknownCanvasScale : 1);
}

/// Pictures that are not drawn as saved may be shown at any size later.
void object_for_undrawn(Inspection& inspection) {
  for (ElementId id = 0; id < inspection.screen.size(); ++id) {
    for (const auto& component : inspection.screen[id].components) {
      if (component->held.empty()) continue;
      const bool pictures = component->is(ComponentKind::Graphic) || component->is(ComponentKind::NguiWidget);
      if (pictures && inspection.cost.layout[id].active && !inspection.meshes_below(id).empty() &&
          !has_moving_ancestor(inspection, id))
        continue;
      for (const HeldAsset& field : component->held) inspection.object_to(field.asset.guid);
    }
  }
}

void check_oversized_textures(Inspection& inspection) {
  const std::map<AssetRef, float> magnified = magnifications(inspection);
  const float room = headroom(inspection);
  object_for_undrawn(inspection);
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    const Texture& texture = *held.texture;
    const auto shown = magnified.find(texture.id);
    if (shown == magnified.end() || texture.kind != Texture::Kind::Image || texture.surfaces.empty()) continue;
    const PixelSize size = texture.surfaces.front().size;
    const int side = std::max(size.width, size.height);
    const int needed = to_int(std::ceil(static_cast<float>(side) * std::min(shown->second * room, 1.0F)));
    const int max_size = std::max(kSmallestMaxSize, static_cast<int>(std::bit_ceil(static_cast<unsigned>(needed))));
    // The amount is how many times too large it is, so the screen that shows it largest has the last word.
    const int excess = side / max_size;
    inspection.object_to(texture.id.guid, excess < 2 ? 0 : excess);
    if (excess < 2) continue;
    if (const atlas::AssetUse use = inspection.users.use_of(texture.id.guid); use.by_renderer || use.by_script)
      continue;
    const Remedy remedy{fmt::format("{} is {}x{} and shown at {:.0f}% of that; set its Max Size to {}.",
                                    short_name(texture), size.width, size.height, shown->second * 100, max_size),
                        {texture_edit(inspection, texture, {{"max_size", static_cast<double>(max_size)}})}};
    if (Finding* finding = inspection.suggest(inspection.at(held), {remedy})) finding->amount = excess;
  }
}

}  // namespace

Rule oversized_texture_rule() {
  return {.id = "oversized-texture",
          .scope = RuleScope::Asset,
          .contested = true,
          .metric = Metric::TextureBytes,
          .summary = "A texture is at least twice as large as it is ever shown.",
          .why = "Halving its sides takes three quarters off its memory.",
          .remedy = "Lower its Max Size.",
          .limits =
              "The size kept suits its largest use in the project, on a display 1440 pixels high. Sliced, tiled, "
              "animated and hidden uses, renderers and references from scripts rule the advice out.",
          .check = check_oversized_textures};
}

}  // namespace drydraw::rules
