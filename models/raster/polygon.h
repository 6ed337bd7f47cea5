#pragma once

#include "models/ui/texture.h"

namespace drydraw::raster {

/// A 2D affine transform.
struct Affine {
  Vec2 x_axis{1, 0};
  Vec2 y_axis{0, 1};
  Vec2 origin;

  Vec2 apply(Vec2 point) const { return origin + x_axis * point.x + y_axis * point.y; }
  /// The box around the four transformed corners.
  Box apply(const Box& box) const;
  /// The point that `apply` takes to `point`. Not finite when the transform is flat.
  Vec2 undo(Vec2 point) const;
};

/// What is left of a transformed rectangle inside a box: convex, with eight corners at most.
class Polygon {
 public:
  Polygon(const Box& rect, const Affine& transform, const Box& clip);

  const Vec2* begin() const { return corners_.data(); }
  const Vec2* end() const { return corners_.data() + count_; }
  float area() const;
  Box box() const;

  /// Lays a grid over `frame`, and calls `span` with each row and the columns, from and up to, whose centres are
  /// inside.
  void scan(const Box& frame, PixelSize grid, const std::function<void(int, int, int)>& span) const;

 private:
  void cut(Axis axis, float edge, float side);

  std::array<Vec2, 8> corners_;
  std::size_t count_ = 0;
};

}  // namespace drydraw::raster
