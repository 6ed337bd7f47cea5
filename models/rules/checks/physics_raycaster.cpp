#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// An overlay canvas ignores the setting.
bool asks_physics(const Inspection& inspection, ElementId id) {
  const auto* raycaster = inspection.screen[id].find_enabled<Raycaster>();
  const ElementId root = inspection.cost.layout.view_of(id).root;
  const Canvas* canvas = root == kNoElement ? nullptr : inspection.screen[root].find<Canvas>();
  return raycaster != nullptr && raycaster->blocking_objects != Raycaster::Blocking::None && canvas != nullptr &&
         canvas->render_mode != Canvas::RenderMode::Overlay;
}

void check_physics_raycasters(Inspection& inspection) {
  const ElementIds ids = inspection.own([&](ElementId id) { return asks_physics(inspection, id); });
  if (ids.empty()) return;
  inspection.report(inspection.at_screen(ids.front()),
                    {fmt::format("The Graphic Raycaster on {} also casts into the physics world; set Blocking Objects "
                                 "to None unless objects must hide this UI from touches.",
                                 inspection.names(ids))},
                    std::ssize(ids));
}

}  // namespace

Rule physics_raycaster_rule() {
  return {.id = "physics-raycaster",
          .level = Level::Advice,
          .summary = "A Graphic Raycaster on a camera or world canvas has Blocking Objects set.",
          .why = "Each touch then costs a physics raycast too.",
          .remedy = "Set Blocking Objects to None.",
          .limits =
              "Overlay canvases ignore the setting and are left alone. Files do not show whether objects must block "
              "touches.",
          .check = check_physics_raycasters};
}

}  // namespace drydraw::rules
