#include "models/raster/polygon.h"

namespace drydraw::raster {

namespace {

std::array<Vec2, 4> corners_of(const Box& box) {
  return {{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}};
}
float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// The first cell whose centre is at or past `position`.
int first_cell(float position, float start, float step, int cells) {
  return std::clamp(to_int(std::ceil((position - start) / step - 0.5F)), 0, cells);
}

}  // namespace

Box Affine::apply(const Box& box) const {
  Box result = Box::none();
  for (const Vec2 corner : corners_of(box)) result = result.united({apply(corner), apply(corner)});
  return result;
}

Vec2 Affine::undo(Vec2 point) const {
  return Vec2{cross(point - origin, y_axis), cross(x_axis, point - origin)} * (1 / cross(x_axis, y_axis));
}

Polygon::Polygon(const Box& rect, const Affine& transform, const Box& clip) {
  if (!clip.has_area()) return;
  for (const Vec2 corner : corners_of(rect)) corners_[count_++] = transform.apply(corner);
  if (!std::isfinite(area())) count_ = 0;
  for (const Axis axis : kAxes) {
    cut(axis, clip.min[axis], 1);
    cut(axis, clip.max[axis], -1);
  }
}

/// One step of Sutherland-Hodgman clipping.
void Polygon::cut(Axis axis, float edge, float side) {
  const std::array<Vec2, 8> before = corners_;
  const std::size_t count = std::exchange(count_, 0);
  const auto keep = [&](Vec2 corner) {
    if (count_ < corners_.size()) corners_[count_++] = corner;
  };
  for (std::size_t index = 0; index < count; ++index) {
    const Vec2 from = before[index];
    const Vec2 to = before[(index + 1) % count];
    const bool inside = (from[axis] - edge) * side >= 0;
    if (inside) keep(from);
    if (inside == ((to[axis] - edge) * side >= 0)) continue;
    Vec2 crossing = from + (to - from) * ((edge - from[axis]) / (to[axis] - from[axis]));
    crossing[axis] = edge;
    keep(crossing);
  }
}

float Polygon::area() const {
  float twice = 0;
  for (std::size_t index = 2; index < count_; ++index)
    twice += cross(corners_[index - 1] - corners_[0], corners_[index] - corners_[0]);
  return std::abs(twice) / 2;
}

Box Polygon::box() const {
  Box result = Box::none();
  for (const Vec2 corner : *this) result = result.united({corner, corner});
  return result;
}

void Polygon::scan(const Box& frame, PixelSize grid, const std::function<void(int, int, int)>& span) const {
  const Vec2 step{frame.size().x / grid.vec().x, frame.size().y / grid.vec().y};
  const Box bounds = box();
  const int last = first_cell(bounds.max.y, frame.min.y, step.y, grid.height);
  for (int row = first_cell(bounds.min.y, frame.min.y, step.y, grid.height); row < last; ++row) {
    const float y = frame.min.y + (static_cast<float>(row) + 0.5F) * step.y;
    Box reach = Box::none();
    for (std::size_t index = 0; index < count_; ++index) {
      const Vec2 from = corners_[index];
      const Vec2 to = corners_[(index + 1) % count_];
      if ((from.y <= y) == (to.y <= y)) continue;
      const Vec2 crossing = from + (to - from) * ((y - from.y) / (to.y - from.y));
      reach = reach.united({crossing, crossing});
    }
    if (reach.min.x < reach.max.x)
      span(row, first_cell(reach.min.x, frame.min.x, step.x, grid.width),
           first_cell(reach.max.x, frame.min.x, step.x, grid.width));
  }
}

}  // namespace drydraw::raster
