#include "models/layout/groups.h"

namespace drydraw::layout {

namespace {

/// A child is left out when all of its LayoutElements say so, even disabled ones.
bool ignores_layout(const Element& element) {
  if (!element.has<LayoutElement>()) return false;
  bool ignored = false;
  for (const auto& component : element.components) {
    if (const auto* layout = component->as<LayoutElement>()) {
      if (!layout->ignore_layout) return false;
      ignored = true;
    }
  }
  return ignored;
}

}  // namespace

GroupAxis::GroupAxis(Rects& rects_in, ElementId id_in, const LayoutGroup& group, Axis axis_in)
    : rects(rects_in),
      id(id_in),
      axis(axis_in),
      children(rects.screen.children(id)),
      size(rects.size(id)[axis]),
      padding(group.padding.total()[axis]),
      leading_padding(axis == Horizontal ? group.padding.left : group.padding.top),
      alignment(axis == Horizontal ? to_pivot(group.alignment).x : 1 - to_pivot(group.alignment).y) {
  std::erase_if(children, [&](ElementId child) {
    return !rects[child].is_rect || !rects.active(child) || ignores_layout(rects.screen[child]);
  });
}

void GroupAxis::place(ElementId child, float start, float length, float scale) const {
  rects.set_anchors(child, Horizontal, 0, 0);
  rects.set_anchors(child, Vertical, 1, 1);
  rects.set_size_delta(child, axis, length);
  const Vec2 pivot = rects[child].pivot;
  rects.set_position(child, axis,
                     axis == Horizontal ? start + length * pivot.x * scale : -start - length * (1 - pivot.y) * scale);
}

LayoutInput group_input(Rects& rects, ElementId id, const LayoutGroup& group, Axis axis) {
  const GroupAxis frame(rects, id, group, axis);
  if (const auto* linear = group.as<LinearGroup>()) return linear_input(frame, *linear);
  if (const auto* grid = group.as<GridGroup>()) return grid_input(frame, *grid);
  return {-1, -1, -1};
}

void arrange_group(Rects& rects, ElementId id, const LayoutGroup& group, Axis axis) {
  const GroupAxis frame(rects, id, group, axis);
  if (const auto* linear = group.as<LinearGroup>()) arrange_linear(frame, *linear);
  if (const auto* grid = group.as<GridGroup>()) arrange_grid(frame, *grid);
}

}  // namespace drydraw::layout
