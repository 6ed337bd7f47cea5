#include "models/edits/hierarchy.h"

#include <fmt/core.h>

#include <numbers>

#include "models/base/limits.h"
#include "models/simulation/simulate.h"

namespace drydraw {

void remove_elements(Screen& screen, const std::vector<ElementId>& ids) {
  std::vector<ElementId> moved_to(screen.elements.size(), 0);
  for (const ElementId id : ids) moved_to[id] = kNoElement;
  std::vector<Element> kept;
  for (ElementId id = 0; id < screen.size(); ++id) {
    const ElementId parent = screen[id].parent;
    if (moved_to[id] == kNoElement || (parent != kNoElement && moved_to[parent] == kNoElement)) {
      moved_to[id] = kNoElement;
      continue;
    }
    moved_to[id] = static_cast<ElementId>(kept.size());
    kept.emplace_back(std::move(screen[id])).parent = parent == kNoElement ? kNoElement : moved_to[parent];
  }
  screen.elements = std::move(kept);
  close_subtrees(screen);
}

std::vector<Element> copy_subtree(const Screen& screen, ElementId id) {
  std::vector<Element> copy(screen.elements.begin() + id, screen.elements.begin() + screen[id].end);
  for (Element& element : copy) element.parent = std::max(element.parent - id, kNoElement);
  return copy;
}

void insert_elements(Screen& screen, ElementId parent, int sibling_index, std::vector<Element> elements) {
  const std::vector<ElementId> siblings = screen.children(parent);
  const ElementId end = parent == kNoElement ? screen.size() : screen[parent].end;
  const ElementId at =
      sibling_index >= 0 && sibling_index < static_cast<int>(siblings.size()) ? siblings[sibling_index] : end;
  for (Element& element : screen.elements)
    element.parent += element.parent >= at ? static_cast<ElementId>(elements.size()) : 0;
  for (Element& element : elements) element.parent = element.parent == kNoElement ? parent : element.parent + at;
  screen.elements.insert(screen.elements.begin() + at, std::make_move_iterator(elements.begin()),
                         std::make_move_iterator(elements.end()));
  close_subtrees(screen);
}

void add_instances(Screen& screen, ElementId parent, const Screen& prefab, int count) {
  if (screen.elements.size() + prefab.elements.size() * count > limits::kGameObjects) {
    throw InputError(fmt::format("that makes more than {} GameObjects, the limit", limits::kGameObjects));
  }
  std::vector<Element> copies;
  for (int copy = 0; copy < count; ++copy) {
    const ObjectKey salt{scramble(screen.instances.size() + 1)};
    const int instance = add_instance_chain(screen, {{screen.guid}, prefab.guid}, prefab);
    const auto first = static_cast<ElementId>(copies.size());
    for (const Element& original : prefab.elements) {
      Element& element = copies.emplace_back(instantiated(original, instance, salt));
      element.parent += element.parent == kNoElement ? 0 : first;
    }
  }
  insert_elements(screen, parent, kLastChild, std::move(copies));
  for (const std::string& gap : prefab.unknown) {
    if (std::ranges::find(screen.unknown, gap) == screen.unknown.end()) screen.unknown.push_back(gap);
  }
}

std::vector<ObjectKey> keys_of(const Screen& screen, const std::vector<ElementId>& ids) {
  std::vector<ObjectKey> keys;
  std::ranges::transform(ids, std::back_inserter(keys), [&](ElementId id) { return screen[id].key; });
  return keys;
}

ElementId find_element(const Screen& screen, ObjectKey key) {
  return static_cast<ElementId>(std::ranges::find(screen.elements, key, &Element::key) - screen.elements.begin());
}

int sibling_index(const Screen& screen, ElementId id) {
  const std::vector<ElementId> siblings = screen.children(screen[id].parent);
  return static_cast<int>(std::ranges::find(siblings, id) - siblings.begin());
}

Layout current_layout(const Experiment& experiment) {
  return simulation::simulate(experiment.screen, experiment.assets, experiment.device,
                              {.until = simulation::SimulationOptions::Until::Layout})
      .layout;
}

Transform pinned_under(const Screen& screen, const Layout& layout, ElementId id, ElementId parent) {
  Transform transform = screen[id].transform;
  const Matrix local =
      (parent == kNoElement ? Matrix{} : layout[parent].to_view.inverse().value_or(Matrix{})) * layout[id].to_view;
  transform.position = local.apply(Vec2{});
  if (parent != screen[id].parent) {
    const Vec2 right = local.apply(Vec2{1, 0}).xy() - transform.position.xy();
    const Vec2 up = local.apply(Vec2{0, 1}).xy() - transform.position.xy();
    const float mirrored = right.x * up.y < right.y * up.x ? -1 : 1;
    transform.scale = {std::hypot(right.x, right.y), mirrored * std::hypot(up.x, up.y), transform.scale.z};
    transform.rotation = from_euler_degrees({0, 0, std::atan2(right.y, right.x) * 180 / std::numbers::pi_v<float>});
  }
  const bool under_rect = parent != kNoElement && screen[parent].transform.is_rect;
  transform.anchor_min = transform.anchor_max = {0.5F, 0.5F};
  transform.anchored_position = transform.position.xy() - (under_rect ? layout[parent].rect.centre() : Vec2{});
  transform.size_delta = layout[id].rect.size();
  return transform;
}

}  // namespace drydraw
