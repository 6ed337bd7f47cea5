#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// Whole subtrees, as high up as possible, all of whose meshes are covered.
ElementIds covered_subtrees(const Inspection& inspection, const Mesh& cover, const std::vector<bool>& drawn_before) {
  const Screen& screen = inspection.screen;
  const Layout& layout = inspection.cost.layout;
  const auto is_covered = [&](const Mesh* mesh) {
    return drawn_before[mesh - inspection.drawing.meshes.data()] &&
           layout[mesh->element].view == layout[cover.element].view;
  };
  ElementIds ids;
  for (ElementId id = 0; id < screen.size();) {
    const std::vector<const Mesh*> meshes = inspection.meshes_below(id);
    const bool covered = !meshes.empty() && std::ranges::all_of(meshes, is_covered);
    if (covered) ids.push_back(id);
    id = covered || meshes.empty() ? screen[id].end : id + 1;
  }
  return ids;
}

void check_covered_ui(Inspection& inspection) {
  constexpr int kLeastCoveredCalls = 3;
  const Mesh* cover = last_full_screen_cover(inspection);
  if (cover == nullptr) return;
  std::vector<bool> drawn_before(inspection.drawing.meshes.size());
  for (const DrawCall& call : inspection.drawing.calls) {
    if (std::ranges::any_of(call.meshes, [&](MeshId id) { return &inspection.drawing.meshes[id] == cover; })) break;
    for (const MeshId id : call.meshes) drawn_before[id] = true;
  }
  const ElementIds hidden = covered_subtrees(inspection, *cover, drawn_before);
  if (hidden.empty()) return;
  inspection.suggest(inspection.at_screen(hidden.front()),
                     {{fmt::format("{} fills the screen and hides {}; switch off what is beneath while it is up.",
                                   inspection.screen[cover->element].name, inspection.names(hidden)),
                       inspection.for_each(hidden, {"hide"})}},
                     kLeastCoveredCalls);
}

}  // namespace

Rule covered_ui_rule() {
  return {.id = "covered-ui",
          .level = Level::Advice,
          .keeps_look = false,
          .metric = Metric::DrawCalls,
          .summary = "Three or more draw calls lie beneath an opaque image that fills the screen.",
          .why = "UI has no occlusion culling: hidden elements keep their draw calls and fill their pixels.",
          .remedy = "Disable the covered Canvas while the cover is up.",
          .limits =
              "The cover must have no transparent pixel, tint, mask, animation or material of its own. A loading "
              "screen that a script hides at once looks the same in the file; declare the screen without it.",
          .check = check_covered_ui};
}

}  // namespace drydraw::rules
