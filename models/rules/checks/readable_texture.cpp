#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

bool is_handed_to_script(const Inspection& inspection, const HeldTexture& held) {
  const HoldStep& step = inspection.cost.memory.steps[held.step];
  return step.from < 0 && step.field != nullptr && step.field->asset.id == kTextureId &&
         !shows_ui(inspection.screen[step.element]);
}

void check_readable_textures(Inspection& inspection) {
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    if (!is_ui_texture(inspection, held) || !held.texture->import.readable) continue;
    // A script that is handed the texture itself is likely to read it.
    if (inspection.users.use_of(held.texture->id.guid).whole_by_script || is_handed_to_script(inspection, held))
      continue;
    inspection.suggest(
        inspection.at(held),
        {{fmt::format("{} has Read/Write on, which keeps a second copy; turn it off unless a script reads its pixels.",
                      short_name(*held.texture)),
          {texture_edit(inspection, *held.texture, {{"readable", false}})}}});
  }
}

}  // namespace

Rule readable_texture_rule() {
  return {
      .id = "readable-texture",
      .scope = RuleScope::Asset,
      .fix = FixSafety::Unsafe,
      .metric = Metric::TextureBytes,
      .summary = "A UI texture has Read/Write on.",
      .why = "A copy stays in CPU memory, which doubles its cost.",
      .remedy = "Turn Read/Write off.",
      .limits =
          "A texture that a script refers to directly, and cursors, are left alone. So is one within reach of a script "
          "that calls `GetPixel` or the like, or sets `alphaHitTestMinimumThreshold`. Code in a DLL is not seen.",
      .check = check_readable_textures};
}

}  // namespace drydraw::rules
