#include "models/layout/rects.h"

#include "models/base/limits.h"

namespace drydraw::layout {

Rects::Rects(const Stage& stage_in, text::TextEngines& texts_in, Layout& layout_in)
    : stage(stage_in), screen(stage_in.screen), texts(texts_in), layout(layout_in) {
  transforms_.reserve(screen.elements.size());
  active_self_.reserve(screen.elements.size());
  for (const Element& element : screen.elements) {
    transforms_.push_back(element.transform);
    active_self_.push_back(element.active);
  }
}

Box Rects::parent_rect(ElementId id) const {
  const ElementId parent = screen[id].parent;
  if (parent == kNoElement) return screen.kind == Screen::Kind::Scene ? Box{} : layout.views.front().area;
  return transforms_[parent].is_rect ? layout[parent].rect : Box{};
}

Vec2 Rects::local_position(ElementId id) const {
  const Transform& transform = transforms_[id];
  if (!transform.is_rect) return transform.position.xy();
  return parent_rect(id).part({transform.anchor_min, transform.anchor_max}).point(transform.pivot) +
         transform.anchored_position;
}

Box Rects::rect_within(ElementId id, ElementId ancestor) const {
  Box box = layout[id].rect;
  for (; id != ancestor && id != kNoElement; id = screen[id].parent) {
    box = Matrix::from_parts({}, {}, transforms_[id].scale).apply(box).moved(local_position(id));
  }
  return box;
}

float Rects::stretched_length(ElementId id, Axis axis) const {
  const float share = transforms_[id].anchor_max[axis] - transforms_[id].anchor_min[axis];
  return share == 0 ? 0 : parent_rect(id).size()[axis] * share;
}

void Rects::resolve(ElementId id, Axis axis) {
  const Transform& transform = transforms_[id];
  const View& view = layout.view_of(id);
  Box& rect = layout.placements[id].rect;
  if (view.root == id && !view.world_space) {
    rect = view.area;
    return;
  }
  const float length =
      std::clamp(stretched_length(id, axis) + transform.size_delta[axis], -limits::kCoordinate, limits::kCoordinate);
  rect.min[axis] = -length * transform.pivot[axis];
  rect.max[axis] = rect.min[axis] + length;
}

void Rects::drive(float& field, float value) {
  constexpr float kSettled = 0.001F;
  value = std::isnan(value) ? 0 : std::clamp(value, -limits::kCoordinate, limits::kCoordinate);
  changed_ = changed_ || std::abs(field - value) > kSettled;
  field = value;
}

void Rects::set_anchors(ElementId id, Axis axis, float min, float max) {
  drive(transforms_[id].anchor_min[axis], min);
  drive(transforms_[id].anchor_max[axis], max);
}

void Rects::set_position(ElementId id, Axis axis, float position) {
  drive(transforms_[id].anchored_position[axis], position);
}

void Rects::set_size_delta(ElementId id, Axis axis, float size_delta) {
  drive(transforms_[id].size_delta[axis], size_delta);
}

void Rects::set_size(ElementId id, Axis axis, float size) {
  set_size_delta(id, axis, size - stretched_length(id, axis));
  resolve(id, axis);
}

void Rects::set_active(ElementId id, bool active) {
  if (active_self_[id] == active) return;
  active_self_[id] = active;
  changed_ = true;
  for (ElementId inner = id; inner < screen[id].end; ++inner) {
    const ElementId parent = screen[inner].parent;
    layout.placements[inner].active = active_self_[inner] && (parent == kNoElement || layout[parent].active);
  }
}

}  // namespace drydraw::layout
