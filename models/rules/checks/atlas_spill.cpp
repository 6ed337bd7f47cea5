
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_atlas_spills(Inspection& inspection) {
  constexpr int kLargestSafePage = 4096;
  std::map<AssetRef, std::set<int>> pages_drawn;
  for (const Mesh& mesh : inspection.drawing.meshes) pages_drawn[mesh.texture.asset].insert(mesh.texture.page);
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    const Texture& atlas = *held.texture;
    const int larger = atlas.import.max_size * 2;
    if (atlas.kind != Texture::Kind::Atlas || pages_drawn[atlas.id].size() < 2 ||
        larger > std::min(kLargestSafePage, inspection.subject.device.max_texture_size))
      continue;
    inspection.suggest(inspection.at(held),
                       {{fmt::format("{} spills onto {} pages, which do not batch together; raise its Max Texture Size "
                                     "to {}, or split it by screen.",
                                     short_name(atlas), atlas.surfaces.size(), larger),
                         {texture_edit(inspection, atlas, {{"max_size", static_cast<double>(larger)}})}}});
  }
}

}  // namespace

Rule atlas_spill_rule() {
  return {.id = "atlas-spill",
          .scope = RuleScope::Asset,
          .metric = Metric::DrawCalls,
          .summary = "A screen draws from several pages of one atlas.",
          .why = "Each page is a texture of its own.",
          .remedy = "Allow a larger page, or move the sprites of one screen into an atlas of their own.",
          .limits =
              "Which page holds a sprite is an estimate. Pages above 4096 pixels are never suggested, nor one whose "
              "extra memory outweighs the calls saved.",
          .check = check_atlas_spills};
}

}  // namespace drydraw::rules
