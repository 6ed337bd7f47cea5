#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_event_cameras(Inspection& inspection) {
  const Screen& screen = inspection.screen;
  // Later versions cache the main camera, and a prefab cannot refer to a scene's.
  if (screen.kind != Screen::Kind::Scene || inspection.assets.settings().target.editor >= EditorVersion{2020, 2})
    return;
  const ElementIds ids = inspection.own([&](ElementId id) {
    const auto* canvas = screen[id].find_enabled<Canvas>();
    if (canvas == nullptr || canvas->render_mode != Canvas::RenderMode::World || canvas->camera ||
        inspection.cost.layout.view_of(id).root != id)
      return false;
    return std::any_of(screen.elements.begin() + id, screen.elements.begin() + screen[id].end,
                       [](const Element& element) { return element.has<Selectable>(); });
  });
  if (!ids.empty())
    inspection.report(
        inspection.at_screen(ids.front()),
        {fmt::format(
            "The world-space Canvas on {} has no Event Camera, so input searches for the main camera; assign one.",
            inspection.names(ids))},
        std::ssize(ids));
}

}  // namespace

Rule no_event_camera_rule() {
  return {.id = "no-event-camera",
          .level = Level::Advice,
          .summary = "A world-space Canvas with controls has no Event Camera.",
          .why = "Each raycast then asks for `Camera.main`, which older editors find by searching tagged objects.",
          .remedy = "Assign the Event Camera.",
          .limits =
              "Prefabs, and projects on Unity 2020.2 or later, are left alone. A camera that code assigns is not seen.",
          .check = check_event_cameras};
}

}  // namespace drydraw::rules
