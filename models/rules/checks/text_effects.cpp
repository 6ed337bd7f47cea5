#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_text_effects(Inspection& inspection) {
  constexpr std::int64_t kLeastEffectVertices = 2000;
  ElementIds ids;
  std::int64_t extra = 0;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    // A shadow only doubles a text.
    if (mesh.passes <= 2 || mesh.texture.kind != TextureKey::Kind::Font) continue;
    ids.push_back(mesh.element);
    extra += mesh.vertices - mesh.vertices / mesh.passes;
  }
  if (extra < kLeastEffectVertices) return;
  std::ranges::stable_sort(ids, std::greater{}, [&](ElementId id) { return inspection.vertices_below(id); });
  inspection.suggest(
      inspection.at_screen(ids.front()),
      {{fmt::format(
            "Outlines draw each letter of {} five times or more; use a font with the outline built in, or TextMeshPro.",
            inspection.names(ids)),
        inspection.for_each(ids, {"set", {{"effects", false}}})}});
}

}  // namespace

Rule text_effects_rule() {
  return {.id = "text-effects",
          .keeps_look = false,
          .metric = Metric::Vertices,
          .summary = "Outlines on text add 2,000 or more vertices to a screen.",
          .why =
              "An outline draws a text five times, NGUI's Outline8 nine times, and all of it is rebuilt when the text "
              "changes.",
          .remedy =
              "Use a bitmap or distance-field font that has the outline in it. The saving is that of the same text "
              "without the effect.",
          .limits = "A few short labels, and plain shadows, are cheap and left alone.",
          .check = check_text_effects};
}

}  // namespace drydraw::rules
