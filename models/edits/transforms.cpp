#include "models/edits/apply.h"
#include "models/edits/hierarchy.h"
#include "models/ui/ngui_components.h"

namespace drydraw {

namespace {

bool has_ui_in(const Screen& screen, ElementId id) {
  return std::any_of(screen.elements.begin() + id, screen.elements.begin() + screen[id].end,
                     [](const Element& element) { return element.has<Graphic>() || element.has<NguiWidget>(); });
}

/// An anchored widget follows its anchors, so they move with it.
void shift_anchors(Element& element, Vec2 low, Vec2 high) {
  const auto* anchored = element.find<NguiRect>();
  if (anchored == nullptr || !anchored->is_anchored()) return;
  std::array<NguiAnchor, 4>& anchors = element.edit<NguiRect>()->anchors;
  for (int side = 0; side < 4; ++side)
    anchors[side].absolute =
        to_int(anchors[side].absolute + std::round(double{(side < 2 ? low : high)[kAxes[side % 2]]}));
}

}  // namespace

void apply_move(const Edit& edit, Experiment& experiment) {
  if (edit.arguments.size() != 2) throw InputError("give one of 'by' and 'to'");
  for (const ElementId id : experiment.select(edit)) {
    Transform& transform = experiment.screen[id].transform;
    const Vec2 from = transform.is_rect ? transform.anchored_position : transform.position.xy();
    const Vec2 to = edit.get<Vec2>("to").value_or(from + edit.get<Vec2>("by").value_or(Vec2{}));
    if (transform.is_rect) {
      transform.anchored_position = to;
    } else {
      transform.position = {to.x, to.y, transform.position.z};
    }
    shift_anchors(experiment.screen[id], to - from, to - from);
  }
}

void apply_resize(const Edit& edit, Experiment& experiment) {
  const Vec2 size = edit.get<Vec2>("size").value_or(Vec2{});
  const Layout layout = current_layout(experiment);
  change_selected(edit, experiment, "a RectTransform, a widget or a panel", [&](Element& element) {
    const auto id = static_cast<ElementId>(&element - experiment.screen.elements.data());
    const Vec2 growth = size - layout[id].rect.size();
    Transform& transform = element.transform;
    const Box room = element.parent == kNoElement ? layout.views.front().area : layout[element.parent].rect;
    if (transform.is_rect) transform.size_delta = size - room.size() * (transform.anchor_max - transform.anchor_min);
    Vec2 pivot{0.5F, 0.5F};
    if (auto* widget = element.edit<NguiWidget>()) {
      widget->size = size;
      pivot = to_pivot(widget->pivot);
    } else if (auto* panel = element.edit<NguiPanel>()) {
      panel->clip_range.size = size;
    }
    shift_anchors(element, growth * pivot * -1, growth - growth * pivot);
    return transform.is_rect || element.has<NguiRect>();
  });
}

void apply_flatten_z(const Edit& edit, Experiment& experiment) {
  for (const ElementId top : experiment.select(edit)) {
    for (ElementId id = top; id < experiment.screen[top].end; ++id) {
      if (id != top && !has_ui_in(experiment.screen, id)) continue;  // A model keeps its place in its slot.
      Transform& transform = experiment.screen[id].transform;
      if (transform.position.z != 0) transform.position.z = 0;  // Leaves a saved -0 as it is.
      // A half turn about x or y is a mirror, and stays in the plane.
      if (Matrix::from_parts({}, transform.rotation, {1, 1, 1}).depth_of(kUnitSquare) < 1e-6F) continue;
      const float length = std::hypot(transform.rotation.z, transform.rotation.w);
      transform.rotation =
          length > 0 ? Quaternion{0, 0, transform.rotation.z / length, transform.rotation.w / length} : Quaternion{};
    }
  }
}

}  // namespace drydraw
