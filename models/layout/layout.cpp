#include "models/layout/layout.h"

#include "models/layout/groups.h"
#include "models/layout/inputs.h"

namespace drydraw::layout {

namespace {

/// Fitters and scroll views feed back into their parents. Real layouts settle in two or three passes.
constexpr int kMostPasses = 8;

/// Decides what is active, and which root Canvas's space each element is in.
Layout assign_views(const Stage& stage) {
  const Screen& screen = stage.screen;
  Layout layout;
  layout.views.push_back({.area = Box::around({}, stage.device.resolution.vec())});
  layout.placements.resize(screen.elements.size());
  bool hosted = false;
  std::set<ElementId> templates;
  for (ElementId id = 0; id < screen.size(); ++id) {
    const ElementId parent = screen[id].parent;
    Placement& placement = layout.placements[id];
    if (parent == kNoElement) hosted = needs_host_canvas(screen, id);
    placement.active = screen[id].active && (parent == kNoElement || layout[parent].active) && !templates.contains(id);
    // A Dropdown hides its template when it wakes.
    if (const auto* dropdown = screen[id].find<Dropdown>())
      templates.insert(stage.links.follow(id, dropdown->list_template));
    placement.view = parent == kNoElement ? 0 : layout[parent].view;
    if (placement.view == 0 && !hosted && screen[id].has<Canvas>()) {
      placement.view = static_cast<int>(layout.views.size());
      layout.views.push_back(canvas_view(screen, id, stage.device));
    }
  }
  return layout;
}

/// Looked up once, since the passes would each go through every element's components.
struct RectDrivers {
  ElementId id;
  bool has_fitter;
  const LayoutGroup* group;
};

std::vector<RectDrivers> find_drivers(const Screen& screen) {
  std::vector<RectDrivers> drivers;
  drivers.reserve(screen.elements.size());
  for (ElementId id = 0; id < screen.size(); ++id) {
    const Element& element = screen[id];
    if (element.transform.is_rect)
      drivers.push_back({id, element.has<ContentSizeFitter>() || element.has<AspectRatioFitter>(),
                         element.find_enabled<LayoutGroup>()});
  }
  return drivers;
}

void run_pass(Rects& rects, const std::vector<RectDrivers>& drivers, Axis axis) {
  rects.inputs.assign(rects.screen.elements.size(), std::nullopt);
  for (const auto& [id, has_fitter, group] : drivers) {
    rects.resolve(id, axis);
    if (!rects.active(id)) continue;
    if (has_fitter) apply_fitters(rects, id, axis);
    if (group != nullptr) arrange_group(rects, id, *group, axis);
  }
}

void settle(Rects& rects) {
  drive_controls(rects, false);
  const std::vector<RectDrivers> drivers = find_drivers(rects.screen);
  // An aspect fitter reads heights in the first pass.
  for (const RectDrivers& rect : drivers) rects.resolve(rect.id, Vertical);
  rects.take_changed();
  const auto pass_changes = [&] {
    for (const Axis axis : kAxes) run_pass(rects, drivers, axis);
    return rects.take_changed();
  };
  for (int round = 0; round < kMostPasses; ++round) {
    for (int pass = 1; pass_changes() && pass < kMostPasses;) ++pass;
    if (round + 1 < kMostPasses) drive_controls(rects, true);
    if (!rects.take_changed()) return;
  }
}

void compose_matrices(const Rects& rects, Layout& layout) {
  for (ElementId id = 0; id < rects.screen.size(); ++id) {
    View& view = layout.views[layout[id].view];
    if (view.root == id) view.area = layout[id].rect;
    const Vec2 position = rects.local_position(id);
    const Matrix local =
        Matrix::from_parts({position.x, position.y, rects[id].position.z}, rects[id].rotation, rects[id].scale);
    const ElementId parent = rects.screen[id].parent;
    (view.root == id ? view.to_world : layout.placements[id].to_view) =
        parent == kNoElement ? local : layout[parent].to_view * local;
  }
}

}  // namespace

bool needs_host_canvas(const Screen& screen, ElementId top) {
  if (screen.kind == Screen::Kind::Scene) return false;
  for (ElementId id = top; id < screen[top].end;) {
    if (screen[id].has<Canvas>()) {
      id = screen[id].end;
    } else if (screen[id++].has<Graphic>()) {
      return true;
    }
  }
  return screen[top].transform.is_rect && !screen[top].has<Canvas>();
}

Layout lay_out(const Stage& stage, text::TextEngines& texts) {
  Layout layout = assign_views(stage);
  Rects rects(stage, texts, layout);
  settle(rects);
  compose_matrices(rects, layout);
  return layout;
}

}  // namespace drydraw::layout
