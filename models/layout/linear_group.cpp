#include "models/layout/groups.h"
#include "models/layout/inputs.h"

namespace drydraw::layout {

namespace {

/// The size of a child that the group does not control. Unity reaches a fitter's size one rebuild
/// later; asking the fitter now settles at once.
float own_size(const GroupAxis& frame, ElementId child) {
  return fitted_size(frame.rects, child, frame.axis).value_or(frame.rects[child].size_delta[frame.axis]);
}

LayoutInput child_input(const GroupAxis& frame, const LinearGroup& group, ElementId child) {
  LayoutInput input;
  if (group.control_size[frame.axis]) {
    input = layout_input(frame.rects, child, frame.axis);
  } else {
    input.min = input.preferred = own_size(frame, child);
  }
  if (group.force_expand[frame.axis]) input.flexible = std::max(input.flexible, 1.0F);
  return input;
}

float child_scale(const GroupAxis& frame, const LinearGroup& group, ElementId child) {
  return group.use_scale[frame.axis] ? frame.rects[child].scale.xy()[frame.axis] : 1;
}

void place_in_cell(const GroupAxis& frame, const LinearGroup& group, ElementId child, float start, float cell) {
  const float length = group.control_size[frame.axis] ? cell : own_size(frame, child);
  frame.place(child, start + (cell - length) * frame.alignment, length, child_scale(frame, group, child));
}

void arrange_across(const GroupAxis& frame, const LinearGroup& group) {
  const float inner = frame.size - frame.padding;
  for (const ElementId child : frame.children) {
    const LayoutInput input = child_input(frame, group, child);
    // Unity's Clamp lets the minimum win when the two limits cross.
    const float cell =
        inner < input.min ? input.min : std::min(inner, input.flexible > 0 ? frame.size : input.preferred);
    place_in_cell(frame, group, child, frame.start_of(cell * child_scale(frame, group, child)), cell);
  }
}

void arrange_along(const GroupAxis& frame, const LinearGroup& group) {
  const LayoutInput total = linear_input(frame, group);
  const float surplus = frame.size - total.preferred;
  const float per_flexible = surplus > 0 && total.flexible > 0 ? surplus / total.flexible : 0;
  const float growth = total.min == total.preferred
                           ? 0
                           : std::clamp((frame.size - total.min) / (total.preferred - total.min), 0.0F, 1.0F);
  float start =
      surplus > 0 && total.flexible == 0 ? frame.start_of(total.preferred - frame.padding) : frame.leading_padding;
  std::vector<ElementId> order = frame.children;
  if (group.reverse) std::ranges::reverse(order);
  for (const ElementId child : order) {
    const LayoutInput input = child_input(frame, group, child);
    const float cell = std::lerp(input.min, input.preferred, growth) + input.flexible * per_flexible;
    place_in_cell(frame, group, child, start, cell);
    start += cell * child_scale(frame, group, child) + group.spacing;
  }
}

}  // namespace

LayoutInput linear_input(const GroupAxis& frame, const LinearGroup& group) {
  const bool along = group.direction == frame.axis;
  const float gaps =
      along && !frame.children.empty() ? group.spacing * static_cast<float>(frame.children.size() - 1) : 0;
  const auto gather = [&](float& total, float value) { total = along ? total + value : std::max(total, value); };
  LayoutInput total;
  for (const ElementId child : frame.children) {
    const LayoutInput input = child_input(frame, group, child);
    const float scale = child_scale(frame, group, child);
    gather(total.min, input.min * scale);
    gather(total.preferred, input.preferred * scale);
    gather(total.flexible, input.flexible * scale);
  }
  return {total.min + frame.padding + gaps, std::max(total.min, total.preferred) + frame.padding + gaps,
          total.flexible};
}

void arrange_linear(const GroupAxis& frame, const LinearGroup& group) {
  if (group.direction == frame.axis) {
    arrange_along(frame, group);
  } else {
    arrange_across(frame, group);
  }
}

}  // namespace drydraw::layout
