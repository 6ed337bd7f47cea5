#include "models/ugui/cameras.h"

#include <numbers>

namespace drydraw::ugui {

namespace {

/// Culled only when all four corners are past the same side of the view.
bool sees(const Stage& stage, const Layout& layout, ElementId camera, const View& view, const Box& content) {
  const Matrix& placed = layout[camera].to_view;
  const std::optional<Matrix> from_world = placed.inverse();
  if (!from_world || layout[camera].view != 0) return true;
  const Camera& lens = *stage.screen[camera].find<Camera>();
  const Vec3 origin = placed.apply(Vec2{});
  const Vec3 unit = placed.apply(Vec2{0, 1});
  const float scale = std::hypot(unit.x - origin.x, unit.y - origin.y, unit.z - origin.z);  // A camera ignores it.
  const Vec2 screen = stage.device.resolution.vec() * lens.viewport;
  const Matrix to_camera = *from_world * view.to_world;
  std::array<int, 4> outside{};
  for (const Vec2 corner : {Vec2{0, 0}, Vec2{0, 1}, Vec2{1, 0}, Vec2{1, 1}}) {
    const Vec3 point = to_camera.apply(content.point(corner));
    const float high = lens.orthographic ? lens.orthographic_size / scale
                                         : point.z * std::tan(lens.field_of_view * std::numbers::pi_v<float> / 360);
    const float wide = high * screen.x / screen.y;
    for (std::size_t side = 0; const bool past : {point.x<-wide, point.x> wide, point.y<-high, point.y> high})
      outside[side++] += past ? 1 : 0;
  }
  return std::ranges::max(outside) < 4;
}

/// A prefab does not know the cameras of the scenes that it is put in.
std::vector<ElementId> world_cameras(const Stage& stage, const Layout& layout) {
  std::vector<ElementId> cameras;
  if (stage.screen.kind != Screen::Kind::Scene || std::ranges::none_of(layout.views, &View::world_space))
    return cameras;
  for (ElementId id = 0; id < stage.screen.size(); ++id) {
    if (layout[id].active && stage.screen[id].find_enabled<Camera>() != nullptr) cameras.push_back(id);
  }
  return cameras;
}

void note_viewport(const Stage& stage, ElementId root) {
  const ElementId owner = stage.links.follow(root, stage.screen[root].find<Canvas>()->camera);
  const Camera* camera = owner == kNoElement ? nullptr : stage.screen[owner].find<Camera>();
  if (camera == nullptr || camera->viewport == Vec2{1, 1}) return;
  stage.notes.add({Note::Kind::NotModelled,
                   stage.screen[owner].name + " fills a part of the screen, and its canvas is laid out for all of it",
                   root,
                   {}});
}

/// Returns the box around all that a canvas draws, and lists it with the canvases that are drawn inside it.
Box gather(Canvases& canvases, int canvas, std::vector<CanvasList*>& lists) {
  Box content = Box::none();
  lists.push_back(&canvases.lists[canvas]);
  for (const Instruction& step : canvases.lists[canvas].instructions)
    content =
        content.united(step.mesh == kNoMesh ? gather(canvases, step.nested, lists) : canvases.meshes[step.mesh].box);
  return content;
}

}  // namespace

void cull_by_cameras(const Stage& stage, const Layout& layout, Canvases& canvases) {
  const std::vector<ElementId> cameras = world_cameras(stage, layout);
  for (const int root : canvases.sorted_roots) {
    const ElementId id = canvases.lists[root].element;
    if (id == kNoElement || layout.view_of(id).overlay) continue;
    const View& view = layout.view_of(id);
    std::vector<CanvasList*> lists;
    const Box content = gather(canvases, root, lists);
    if (!content.has_area()) continue;
    if (view.world_space) {
      const bool seen = cameras.empty() || std::ranges::any_of(cameras, [&](ElementId camera) {
                          return sees(stage, layout, camera, view, content);
                        });
      for (CanvasList* list : lists) list->out_of_sight = !seen;
      continue;
    }
    note_viewport(stage, view.root);
    if (view.area.penetration(content) >= 0) continue;
    for (CanvasList* list : lists) list->instructions.clear();
  }
}

}  // namespace drydraw::ugui
