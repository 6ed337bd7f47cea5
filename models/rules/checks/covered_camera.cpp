#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_covered_camera(Inspection& inspection) {
  constexpr std::ptrdiff_t kLeastWorldObjects = 50;
  const Mesh* cover = last_full_screen_cover(inspection);
  if (cover == nullptr || cover->system != UiSystem::Ugui || inspection.screen.kind != Screen::Kind::Scene) return;
  const ElementIds cameras =
      inspection.active([&](ElementId id) { return inspection.screen[id].find_enabled<Camera>() != nullptr; });
  const ElementIds world = inspection.active([&](ElementId id) {
    const Element& element = inspection.screen[id];
    return !element.transform.is_rect && std::ranges::any_of(element.components, [](const auto& component) {
      return component->script.empty() && !component->held.empty();
    });
  });
  if (cameras.empty() || std::ssize(world) < kLeastWorldObjects) return;
  inspection.report(
      inspection.at_screen(cameras.front()),
      {fmt::format("{} fills the screen while {} still draws the world behind it; disable the camera while it is up.",
                   inspection.screen[cover->element].name, inspection.names(cameras))});
}

}  // namespace

Rule covered_camera_rule() {
  return {.id = "covered-camera",
          .level = Level::Advice,
          .summary = "A camera draws a scene behind opaque UI that fills the screen.",
          .why = "The whole scene is rendered and then painted over.",
          .remedy = "Disable the camera while the UI is up.",
          .limits =
              "Scenes with fewer than 50 objects that hold a mesh, a material or a like asset are left alone. The cost "
              "of 3D rendering is not modelled.",
          .check = check_covered_camera};
}

}  // namespace drydraw::rules
