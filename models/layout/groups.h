#pragma once

#include "models/layout/rects.h"

namespace drydraw::layout {

LayoutInput group_input(Rects& rects, ElementId id, const LayoutGroup& group, Axis axis);
/// Positions and sizes the group's children along one axis.
void arrange_group(Rects& rects, ElementId id, const LayoutGroup& group, Axis axis);

/// A group and its children, measured along one axis from the left or the top.
class GroupAxis {
 public:
  GroupAxis(Rects& rects, ElementId id, const LayoutGroup& group, Axis axis);

  Rects& rects;
  ElementId id;
  Axis axis;
  std::vector<ElementId> children;
  float size;
  float padding;
  float leading_padding;
  float alignment;

  /// Where content of this length starts.
  float start_of(float length) const { return leading_padding + (size - length - padding) * alignment; }
  void place(ElementId child, float start, float length, float scale = 1) const;
};

LayoutInput linear_input(const GroupAxis& frame, const LinearGroup& group);
void arrange_linear(const GroupAxis& frame, const LinearGroup& group);
LayoutInput grid_input(const GroupAxis& frame, const GridGroup& grid);
void arrange_grid(const GroupAxis& frame, const GridGroup& grid);

}  // namespace drydraw::layout
