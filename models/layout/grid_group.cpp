#include "models/layout/groups.h"

namespace drydraw::layout {

namespace {

int divided_up(int count, int by) { return count / by + (count % by > 0 ? 1 : 0); }

float length_of(const GridGroup& grid, Axis axis, int cells) {
  return (grid.cell_size[axis] + grid.spacing[axis]) * static_cast<float>(cells) - grid.spacing[axis];
}

/// How many columns or rows the constraint, or else the group's size, allows.
int capacity(const GroupAxis& frame, const GridGroup& grid, Axis axis) {
  const int fixed = std::max(grid.constraint_count, 1);
  if (grid.constraint != GridGroup::Constraint::Flexible) {
    const bool constrained = (grid.constraint == GridGroup::Constraint::Columns) == (axis == Horizontal);
    return constrained ? fixed : divided_up(static_cast<int>(frame.children.size()), fixed);
  }
  const float step = grid.cell_size[axis] + grid.spacing[axis];
  const float room = frame.rects.size(frame.id)[axis] - grid.padding.total()[axis] + grid.spacing[axis] + 0.001F;
  return step <= 0 ? std::numeric_limits<int>::max() : std::max(1, to_int(std::floor(room / step)));
}

}  // namespace

LayoutInput grid_input(const GroupAxis& frame, const GridGroup& grid) {
  const int count = static_cast<int>(frame.children.size());
  const auto padded = [&](int cells) { return frame.padding + length_of(grid, frame.axis, cells); };
  if (grid.constraint == GridGroup::Constraint::Flexible && frame.axis == Horizontal) {
    return {padded(1), padded(to_int(std::ceil(std::sqrt(count)))), -1};
  }
  const int cells = grid.constraint == GridGroup::Constraint::Flexible
                        ? divided_up(count, capacity(frame, grid, Horizontal))
                        : capacity(frame, grid, frame.axis);
  return {padded(cells), padded(cells), -1};
}

void arrange_grid(const GroupAxis& frame, const GridGroup& grid) {
  const int count = static_cast<int>(frame.children.size());
  if (count == 0) return;
  const Axis axis = frame.axis;
  const int per_line = capacity(frame, grid, grid.start_axis);
  const bool along = axis == grid.start_axis;
  const int used = std::min(capacity(frame, grid, axis), along ? count : divided_up(count, per_line));
  const auto corner = static_cast<int>(grid.start_corner);
  const bool mirrored = (axis == Horizontal ? corner % 2 : corner / 2) == 1;
  constexpr EditorVersion kMaySpreadLines{2021, 3};
  if (!along && used < std::min(capacity(frame, grid, axis), count) &&
      grid.constraint != GridGroup::Constraint::Flexible &&
      frame.rects.stage.assets.settings().target.editor >= kMaySpreadLines) {
    frame.rects.stage.notes.add(
        {Note::Kind::NotModelled,
         frame.rects.screen[frame.id].name +
             " fills fewer lines than its grid asks for, and the newest uGUI moves cells to make them up",
         frame.id,
         {}});
  }
  const float start = frame.start_of(length_of(grid, axis, used));
  for (int index = 0; index < count; ++index) {
    const int cell = along ? index % per_line : index / per_line;
    const auto steps = static_cast<float>(mirrored ? used - 1 - cell : cell);
    frame.place(frame.children[index], start + (grid.cell_size[axis] + grid.spacing[axis]) * steps,
                grid.cell_size[axis]);
  }
}

}  // namespace drydraw::layout
