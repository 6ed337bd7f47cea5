#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

bool is_drawn_unseen(const Inspection& inspection, ElementId id) {
  const Element& element = inspection.screen[id];
  const auto* graphic = element.find_enabled<Graphic>();
  if (graphic == nullptr || graphic->color.a > 0 || element.has<Mask>() ||
      (graphic->material && !graphic->is(ComponentKind::TmpText)))
    return false;
  const std::vector<const Mesh*> meshes = inspection.meshes_below(id);
  return !meshes.empty() && meshes.front()->element == id;
}

void check_invisible_graphics(Inspection& inspection) {
  if (inspection.assets.settings().target.editor < kFirstWithCulling) return;
  for (const ElementIds& ids :
       inspection.by_cause(inspection.active([&](ElementId id) { return is_drawn_unseen(inspection, id); }))) {
    inspection.suggest(inspection.at(ids.front()),
                       {{fmt::format("{} {} drawn with alpha 0; tick Cull Transparent Mesh on the Canvas Renderer.",
                                     inspection.names(ids), ids.size() == 1 ? "is" : "are"),
                         inspection.for_each(ids, {"set", {{"cull_transparent", true}}})}});
  }
}

}  // namespace

Rule invisible_graphic_rule() {
  return {.id = "invisible-graphic",
          .fix = FixSafety::Unsafe,
          .metric = Metric::DrawCalls,
          .summary = "A graphic with alpha 0 is still drawn.",
          .why = "It fills its pixels and splits batches like any other.",
          .remedy = "Tick Cull Transparent Mesh. It is drawn again as soon as it fades in.",
          .limits =
              "Mask graphics and custom materials are left alone, and so is a spacer that lowers the count on purpose. "
              "Nothing is ever deleted; try a hit area once after the change.",
          .check = check_invisible_graphics};
}

}  // namespace drydraw::rules
