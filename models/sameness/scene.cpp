#include "models/sameness/scene.h"

#include "models/rebuild/rebuild.h"

namespace drydraw::sameness {

namespace {

constexpr float kEndless = 1e9F;

bool cuts_children(const Element& element) {
  const auto* panel = element.find<NguiPanel>();
  return element.find_enabled<Mask>() != nullptr || element.find_enabled<RectMask>() != nullptr ||
         (panel != nullptr && panel->clips());
}

}  // namespace

Scene::Scene(const SimulatedScreen& simulated, const Device& device_in)
    : screen(simulated.screen),
      assets(simulated.assets),
      layout(simulated.cost.layout),
      device(device_in),
      links(screen),
      facts_(screen.elements.size()) {
  Notes notes;
  for (const Mover& mover : rebuild::find_movers({screen, assets, device, links, notes}, nullptr)) {
    facts_[mover.element].changes |= 1U << static_cast<unsigned>(mover.change);
    facts_[mover.element].upright = facts_[mover.element].upright && !mover.turns;
  }
  for (ElementId id = 0; id < screen.size(); ++id) inherit(id);
  for (const Mesh& mesh : simulated.cost.drawing.meshes) {
    Box& drawn = facts_[mesh.element].drawn;
    drawn = drawn.united(mesh.box);
  }
}

void Scene::inherit(ElementId id) {
  const Element& element = screen[id];
  const Facts above = element.parent == kNoElement ? Facts{} : facts_[element.parent];
  Facts& own = facts_[id];
  const bool restless = changes(id, Change::Move) || changes(id, Change::Size) || element.has<ContentSizeFitter>();
  own = {own.changes,
         own.upright && above.upright,
         restless ? id : above.frame,
         above.canvas,
         element.parent != kNoElement && cuts_children(screen[element.parent]) ? element.parent : above.cutter,
         above.sorting,
         layout.box_of(id)};
  const auto* canvas = element.find<Canvas>();
  if (canvas == nullptr) return;
  own.canvas = id;
  if (layout.view_of(id).root != id && !canvas->override_sorting) return;
  const std::vector<int>& layers = assets.settings().sorting_layers;
  own.sorting = {std::ranges::find(layers, canvas->sorting_layer) - layers.begin(), canvas->sorting_order, id};
  own.cutter = kNoElement;
}

/// What moves within a frame can be anywhere that a steady mask lets it show.
Box Scene::reach_in(ElementId frame, ElementId id, const Box& box) const {
  if (facts_[id].frame == frame) return box;
  const auto* graphic = screen[id].find<Graphic>();
  for (ElementId cutter = cutter_above(id); cutter != kNoElement && graphic != nullptr && graphic->maskable;
       cutter = cutter_above(cutter)) {
    if (facts_[cutter].frame == frame) return layout.box_of(cutter);
  }
  return {{-kEndless, -kEndless}, {kEndless, kEndless}};
}

bool Scene::can_meet(ElementId a, const Box& box_of_a, ElementId b, const Box& box_of_b) const {
  if (layout[a].view != layout[b].view) return true;
  ElementId shared = facts_[a].frame;
  while (shared != kNoElement && !screen.contains(shared, b))
    shared = screen[shared].parent == kNoElement ? kNoElement : facts_[screen[shared].parent].frame;
  return overlaps(reach_in(shared, a, box_of_a), reach_in(shared, b, box_of_b));
}

bool encloses(const Box& outer, const Box& inner) {
  const Box room = outer.grown(kContactTolerance);
  return room.united(inner) == room;
}

bool is_same_box(const Box& a, const Box& b) { return a == b || (encloses(a, b) && encloses(b, a)); }

bool is_upright(const Placement& placement) {
  constexpr float kTolerance = 0.001F;
  const Vec2 origin = placement.to_view.apply(Vec2{}).xy();
  const Vec2 across = placement.to_view.apply(Vec2{100, 0}).xy() - origin;
  const Vec2 up = placement.to_view.apply(Vec2{0, 100}).xy() - origin;
  return across.x > 0 && up.y > 0 && std::abs(across.y) <= across.x * kTolerance && std::abs(up.x) <= up.y * kTolerance;
}

std::optional<std::pair<ElementId, ElementId>> find_swap(const Scene& before, const Scene& after,
                                                         std::vector<ElementId> ids,
                                                         const std::function<bool(ElementId, ElementId)>& matters) {
  std::ranges::sort(ids, {}, [&](ElementId id) { return before.paint_order(id); });
  // An insertion sort into the new order meets each swapped pair once, and no other.
  const auto new_order = [&](ElementId id) { return after.paint_order(after.counterpart(before, id)); };
  for (std::size_t next = 1; next < ids.size(); ++next) {
    for (std::size_t at = next; at > 0 && new_order(ids[at]) < new_order(ids[at - 1]); --at) {
      if (matters(ids[at - 1], ids[at])) return std::pair(ids[at - 1], ids[at]);
      std::swap(ids[at - 1], ids[at]);
    }
  }
  return std::nullopt;
}

}  // namespace drydraw::sameness
