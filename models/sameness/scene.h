#pragma once

#include <functional>

#include "models/figures/blame.h"
#include "models/ui/device.h"
#include "models/ui/ngui_components.h"

namespace drydraw::sameness {

bool is_upright(const Placement& placement);

/// A laid-out screen with all that its files say can happen to it. Hidden objects count as shown.
class Scene {
 public:
  Scene(const SimulatedScreen& simulated, const Device& device_in);

  const Screen& screen;
  const Assets& assets;
  const Layout& layout;
  const Device& device;
  const LinkIndex links;

  bool changes(ElementId id, Change change) const {
    return (facts_[id].changes >> static_cast<unsigned>(change) & 1U) != 0;
  }
  /// Nothing moves or resizes `inner` within its ancestor `outer`.
  bool is_steady_in(ElementId inner, ElementId outer) const { return facts_[inner].frame == facts_[outer].frame; }
  /// Neither turned nor flipped, now or later.
  bool stays_upright(ElementId id) const { return facts_[id].upright && is_upright(layout[id]); }
  /// The nearest Canvas at or above it.
  ElementId canvas_of(ElementId id) const { return facts_[id].canvas; }
  /// The nearest object above it with a mask or a clipping panel that reaches it.
  ElementId cutter_above(ElementId id) const { return facts_[id].cutter; }
  /// uGUI draws in this order, and tests hits against it.
  auto paint_order(ElementId id) const { return std::pair(facts_[id].sorting, id); }
  /// Where its graphic draws. Text can reach outside its rect.
  Box drawn_box(ElementId id) const { return facts_[id].drawn; }
  /// Whether these boxes of two objects overlap, or can come to.
  bool can_meet(ElementId a, const Box& box_of_a, ElementId b, const Box& box_of_b) const;
  /// Of `other`'s object in this screen; kNoElement when it is not here.
  ElementId counterpart(const Scene& other, ElementId id) const { return links.find(other.screen[id].key); }

 private:
  struct Facts {
    unsigned changes = 0;
    bool upright = true;
    /// The nearest object, at or above it, that can move or resize.
    ElementId frame = kNoElement;
    ElementId canvas = kNoElement;
    ElementId cutter = kNoElement;
    /// The layer, the order and the element of the canvas that sorts it.
    std::tuple<std::ptrdiff_t, int, ElementId> sorting{0, 0, kNoElement};
    Box drawn;
  };

  void inherit(ElementId id);
  Box reach_in(ElementId frame, ElementId id, const Box& box) const;

  std::vector<Facts> facts_;
};

/// To within the tolerance of touching edges.
bool encloses(const Box& outer, const Box& inner);
bool is_same_box(const Box& a, const Box& b);

/// Two of `ids` that `after` paints in the other order, and for which `matters`.
std::optional<std::pair<ElementId, ElementId>> find_swap(const Scene& before, const Scene& after,
                                                         std::vector<ElementId> ids,
                                                         const std::function<bool(ElementId, ElementId)>& matters);

}  // namespace drydraw::sameness
