
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_anisotropy(Inspection& inspection) {
  std::set<AssetRef> seen_at_an_angle;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    if (mesh.off_plane || inspection.cost.layout.view_of(mesh.element).world_space)
      seen_at_an_angle.insert(mesh.texture.asset);
  }
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    const Texture& texture = *held.texture;
    if (!held.drawn || texture.import.aniso_level <= 1) continue;
    if (seen_at_an_angle.contains(texture.id)) {
      inspection.object_to(texture.id.guid);
    } else if (!inspection.users.is_rendered(texture)) {
      inspection.report(inspection.at(held),
                        {fmt::format("{} has Aniso Level {}, and flat UI gains nothing from it; set it to 1.",
                                     short_name(texture), texture.import.aniso_level)},
                        texture.import.aniso_level);
    }
  }
}

}  // namespace

Rule ui_anisotropy_rule() {
  return {.id = "ui-anisotropy",
          .level = Level::Advice,
          .scope = RuleScope::Asset,
          .contested = true,
          .summary = "A texture that only flat UI draws has an Aniso Level above 1.",
          .why = "Anisotropic filtering costs GPU time, and helps only surfaces seen at an angle.",
          .remedy = "Set Aniso Level to 1.",
          .limits = "Textures on world-space or tilted UI, in 3D materials or on SpriteRenderers are left alone.",
          .check = check_anisotropy};
}

}  // namespace drydraw::rules
