#include "models/sameness/hits.h"

#include <fmt/format.h>

// A GraphicRaycaster gives a touch to the last painted target under it, and the event rises from there to the nearest
// handler. Trying points would only test one state of a screen. So the targets are compared instead: each is either the
// same on both sides, or backed by an ancestor that is, and no two with different handlers change order where they
// meet.

namespace drydraw::sameness {

namespace {

struct Target {
  ElementId element = kNoElement;
  /// The nearest object, at or above it, that may handle an event. With none, the target only blocks.
  ElementId handler = kNoElement;
  /// In its view's space.
  Box area;
};

/// A game's own subclass of a graphic may handle events too.
bool may_handle(const Element& element) {
  constexpr std::array<std::string_view, 6> kPlain{"", "Image", "RawImage", "Text", "TextMeshProUGUI", "TMP_SubMeshUI"};
  const auto* graphic = element.find<Graphic>();
  return takes_input(element) || has_own_script(element) || element.has<Unmodelled>() ||
         (graphic != nullptr && std::ranges::find(kPlain, graphic->script) == kPlain.end());
}

Box padded_rect(const Scene& scene, ElementId id) {
  return scene.layout[id].rect.inset(scene.screen[id].find<Graphic>()->raycast_padding);
}

/// In its own space, the part of a mask's rect within which it lets rays reach itself and its children.
std::optional<Box> ray_window(const Scene& scene, ElementId id) {
  if (const auto* mask = scene.screen[id].find_enabled<RectMask>()) return scene.layout[id].rect.inset(mask->padding);
  return scene.screen[id].find_enabled<Mask>() == nullptr ? std::nullopt : std::optional(scene.layout[id].rect);
}

/// Whether a box in the space of `inner` always lies within one in the space of its ancestor `outer`.
bool stays_within(const Scene& scene, ElementId inner, const Box& box, ElementId outer, const Box& room) {
  const std::optional<Matrix> to_outer = scene.layout[outer].to_view.inverse();
  return to_outer && scene.is_steady_in(inner, outer) &&
         encloses(room, (*to_outer * scene.layout[inner].to_view).apply(box));
}

/// The windows that take something off a target's area, in its view's space.
std::vector<Box> windows_of(const Scene& scene, ElementId id) {
  std::vector<Box> windows;
  for (ElementId at = id; at != kNoElement; at = scene.cutter_above(at)) {
    const std::optional<Box> window = ray_window(scene, at);
    if (window && !stays_within(scene, id, padded_rect(scene, id), at, *window))
      windows.push_back(scene.layout[at].to_view.apply(*window));
  }
  return windows;
}

/// What a screen's raycasters can hit.
class Targets {
 public:
  explicit Targets(const Scene& scene) : scene_(scene), places_(scene.screen.elements.size(), -1) {
    std::vector<ElementId> handlers;
    for (ElementId id = 0; id < scene.screen.size(); ++id) {
      const Element& element = scene.screen[id];
      handlers.push_back(may_handle(element)            ? id
                         : element.parent == kNoElement ? kNoElement
                                                        : handlers[element.parent]);
      // A canvas in another file is taken to have a raycaster.
      const ElementId canvas = scene.canvas_of(id);
      if (catches_rays(element) && (canvas == kNoElement || scene.screen[canvas].has<Raycaster>()))
        all.push_back({id, handlers.back(), scene.layout[id].to_view.apply(padded_rect(scene, id))});
    }
    std::ranges::sort(all, {}, [&](const Target& target) { return scene.paint_order(target.element); });
    for (std::size_t place = 0; place < all.size(); ++place) places_[all[place].element] = static_cast<int>(place);
  }

  /// Back to front.
  std::vector<Target> all;

  const Target* find(ElementId id) const { return id == kNoElement || places_[id] < 0 ? nullptr : &all[places_[id]]; }
  bool conflict(const Target& a, const Target& b) const {
    return a.handler != b.handler && scene_.can_meet(a.element, a.area, b.element, b.area);
  }

  /// An ancestor that `stays` has the same handler and all of its area, and no target between them would step in.
  bool is_backed(const Target& target, const std::function<bool(ElementId)>& stays) const {
    for (ElementId inner = target.element; inner != target.handler; inner = scene_.screen[inner].parent) {
      const Element& element = scene_.screen[inner];
      const auto* group = element.find<CanvasGroup>();
      if (element.parent == kNoElement || element.has<Canvas>() || (group != nullptr && group->ignore_parent_groups))
        break;
      const Target* backdrop = find(element.parent);
      if (backdrop == nullptr || !stays(element.parent) || !covers(element.parent, target.element)) continue;
      return std::none_of(backdrop + 1, &target, [&](const Target& between) { return conflict(between, target); });
    }
    return false;
  }

 private:
  bool covers(ElementId backdrop, ElementId id) const {
    const Box room = padded_rect(scene_, backdrop);
    if (scene_.changes(backdrop, Change::Enable)) return false;
    if (stays_within(scene_, id, padded_rect(scene_, id), backdrop, room)) return true;
    for (ElementId at = scene_.cutter_above(id); at >= backdrop; at = scene_.cutter_above(at)) {
      if (const std::optional<Box> window = ray_window(scene_, at);
          window && stays_within(scene_, at, *window, backdrop, room))
        return true;
    }
    return false;
  }

  const Scene& scene_;
  std::vector<int> places_;
};

}  // namespace

bool takes_input(const Element& element) {
  return element.has<Selectable>() || element.has<EventHandler>() || element.has<ScrollRect>();
}

bool catches_rays(const Element& element) {
  const auto* graphic = element.find_enabled<Graphic>();
  return graphic != nullptr && graphic->raycast_target;
}

bool has_own_script(const Element& element) {
  return std::ranges::any_of(element.components, [](const auto& component) {
    return component->kind() == ComponentKind::Other && !component->script.empty();
  });
}

std::vector<ElementId> needless_targets(const Scene& scene) {
  const Targets targets(scene);
  std::vector<bool> needless(scene.screen.elements.size());
  std::vector<ElementId> ids;
  for (const Target& target : targets.all) {
    // A mask with a sprite filters its children's rays only while it is a target.
    if (scene.screen[target.element].has<Mask>() ||
        !targets.is_backed(target, [&](ElementId id) { return !needless[id]; }))
      continue;
    needless[target.element] = true;
    ids.push_back(target.element);
  }
  std::ranges::sort(ids);
  return ids;
}

std::optional<std::string> hit_difference(const Scene& before, const Scene& after) {
  const Targets was(before);
  const Targets is(after);
  std::vector<ElementId> common;
  std::vector<bool> kept_before(before.screen.elements.size());
  std::vector<bool> kept_after(after.screen.elements.size());
  for (const Target& old : was.all) {
    const Target* now = is.find(after.counterpart(before, old.element));
    if (now == nullptr || !is_same_box(old.area, now->area) ||
        now->handler != (old.handler == kNoElement ? kNoElement : after.counterpart(before, old.handler)) ||
        !std::ranges::equal(windows_of(before, old.element), windows_of(after, now->element), is_same_box))
      continue;
    common.push_back(old.element);
    kept_before[old.element] = kept_after[now->element] = true;
  }
  for (const Target& old : was.all) {
    if (!kept_before[old.element] && !was.is_backed(old, [&](ElementId id) { return bool(kept_before[id]); }))
      return "touches on " + before.screen[old.element].name + " would go elsewhere";
  }
  for (const Target& now : is.all) {
    if (!kept_after[now.element] && !is.is_backed(now, [&](ElementId id) { return bool(kept_after[id]); }))
      return after.screen[now.element].name + " would take touches that it does not take now";
  }
  const auto swap = find_swap(before, after, common,
                              [&](ElementId a, ElementId b) { return was.conflict(*was.find(a), *was.find(b)); });
  if (!swap) return std::nullopt;
  return fmt::format("{} would take touches from {}", before.screen[swap->first].name,
                     before.screen[swap->second].name);
}

}  // namespace drydraw::sameness
