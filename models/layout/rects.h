#pragma once

#include "models/text/text_engine.h"

namespace drydraw::layout {

/// What an element asks of its layout group or fitter along one axis.
struct LayoutInput {
  float min = 0;
  float preferred = 0;
  float flexible = 0;
};

/// The RectTransforms of a screen while layout drives them.
class Rects {
 public:
  Rects(const Stage& stage, text::TextEngines& texts, Layout& layout);

  const Stage& stage;
  const Screen& screen;
  text::TextEngines& texts;
  Layout& layout;

  const Transform& operator[](ElementId id) const { return transforms_[id]; }
  bool active(ElementId id) const { return layout[id].active; }
  Vec2 size(ElementId id) const { return layout[id].rect.size(); }
  Box parent_rect(ElementId id) const;
  /// The pivot in the parent's space.
  Vec2 local_position(ElementId id) const;
  /// The element's rect in the space of an ancestor, rotation aside.
  Box rect_within(ElementId id, ElementId ancestor) const;

  /// Recomputes the rect from the anchors and the parent's rect.
  void resolve(ElementId id, Axis axis);
  void set_anchors(ElementId id, Axis axis, float min, float max);
  void set_position(ElementId id, Axis axis, float position);
  void set_size_delta(ElementId id, Axis axis, float size_delta);
  void set_size(ElementId id, Axis axis, float size);
  void set_active(ElementId id, bool active);

  /// Whether anything was driven to a new value since the last call.
  bool take_changed() { return std::exchange(changed_, false); }

  /// Layout inputs, remembered for one pass along one axis.
  std::vector<std::optional<LayoutInput>> inputs;
  /// For each axis, the scroll views that have given room to their scroll bar.
  std::array<std::set<ElementId>, 2> overflowing;

 private:
  void drive(float& field, float value);
  /// What the anchors span of the parent.
  float stretched_length(ElementId id, Axis axis) const;

  std::vector<Transform> transforms_;
  std::vector<bool> active_self_;
  bool changed_ = false;
};

}  // namespace drydraw::layout
