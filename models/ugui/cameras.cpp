#include "models/ugui/cameras.h"

#include <numbers>

namespace drydraw::ugui {

Cameras::Cameras(const Stage& stage, const Layout& layout) : stage_(stage), layout_(layout) {
  // A prefab does not know the cameras of the scenes that it is put in.
  if (stage.screen.kind != Screen::Kind::Scene || std::ranges::none_of(layout.views, &View::world_space)) return;
  for (ElementId id = 0; id < stage.screen.size(); ++id) {
    if (layout[id].active && stage.screen[id].find_enabled<Camera>() != nullptr) cameras_.push_back(id);
  }
}

Cameras::Sight Cameras::sight_of(const View& view, const Box& content) const {
  if (view.world_space) {
    const auto is_seen_by = [&](ElementId camera) { return sees(camera, view, content); };
    return cameras_.empty() || std::ranges::any_of(cameras_, is_seen_by) ? Sight::Seen : Sight::UnseenForNow;
  }
  const Canvas* root = view.root == kNoElement ? nullptr : stage_.screen[view.root].find<Canvas>();
  if (root == nullptr || root->render_mode != Canvas::RenderMode::Camera || !root->camera) return Sight::Seen;
  const ElementId owner = stage_.links.follow(view.root, root->camera);
  if (const Camera* camera = owner == kNoElement ? nullptr : stage_.screen[owner].find<Camera>();
      camera != nullptr && camera->viewport != Vec2{1, 1}) {
    stage_.notes.add(
        {Note::Kind::NotModelled,
         stage_.screen[owner].name + " fills a part of the screen, and its canvas is laid out for all of it",
         view.root,
         {}});
  }
  return view.area.penetration(content) < 0 ? Sight::Unseen : Sight::Seen;
}

/// Culled only when all four corners are past the same side of the view.
bool Cameras::sees(ElementId camera, const View& view, const Box& content) const {
  const Matrix& placed = layout_[camera].to_view;
  const std::optional<Matrix> from_world = placed.inverse();
  if (!from_world || layout_[camera].view != 0) return true;
  const Camera& lens = *stage_.screen[camera].find<Camera>();
  const Vec3 origin = placed.apply(Vec2{});
  const Vec3 unit = placed.apply(Vec2{0, 1});
  const float scale = std::hypot(unit.x - origin.x, unit.y - origin.y, unit.z - origin.z);  // A camera ignores it.
  const Vec2 screen = stage_.device.resolution.vec() * lens.viewport;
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

}  // namespace drydraw::ugui
