#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// Below this, a picture without mipmaps shimmers.
constexpr float kLeastMagnification = 0.4F;

void check_ui_mipmaps(Inspection& inspection) {
  const std::map<AssetRef, float> magnified = magnifications(inspection);
  for (const Mesh& mesh : inspection.drawing.meshes) {
    const Layout& layout = inspection.cost.layout;
    if (layout.view_of(mesh.element).world_space || !faces_screen(layout[mesh.element]))
      inspection.object_to(mesh.texture.asset.guid);
  }
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    if (!held.footprint || !held.texture->import.mipmaps) continue;
    const auto shown = magnified.find(held.texture->id);
    if (!is_ui_texture(inspection, held) || (shown != magnified.end() && shown->second < kLeastMagnification)) {
      inspection.object_to(held.texture->id.guid);
    } else if (held.texture->fallback.empty() &&
               (held.drawn || shows_ui(inspection.screen[inspection.cost.memory.steps[held.step].element])) &&
               !inspection.users.is_rendered(*held.texture)) {
      inspection.suggest(inspection.at(held),
                         {{fmt::format("{} has mipmaps, which flat UI does not use; turn Generate Mipmaps off.",
                                       short_name(*held.texture)),
                           {texture_edit(inspection, *held.texture, {{"mipmaps", false}})}}});
    }
  }
}

}  // namespace

Rule ui_mipmaps_rule() {
  return {.id = "ui-mipmaps",
          .scope = RuleScope::Asset,
          .contested = true,
          .fix = FixSafety::Unsafe,
          .metric = Metric::TextureBytes,
          .summary = "A texture that only flat UI shows has mipmaps.",
          .why = "They add a third to its memory.",
          .remedy = "Turn Generate Mipmaps off.",
          .limits =
              "A texture is left alone when any screen shows it tilted, in world space or at under 40% of its size, "
              "and when a 3D material or a SpriteRenderer uses it.",
          .check = check_ui_mipmaps};
}

}  // namespace drydraw::rules
