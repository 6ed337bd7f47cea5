#pragma once

#include <optional>

#include "models/base/geometry.h"

namespace drydraw {

/// An affine 3D transform. Eigen does the arithmetic, in one source file to keep builds quick.
class Matrix {
 public:
  static Matrix from_parts(Vec3 position, Quaternion rotation, Vec3 scale);

  Matrix operator*(const Matrix& inner) const;
  /// Nothing when a scale is zero on x or y. A flat z scale is harmless to UI and is ignored.
  std::optional<Matrix> inverse() const;
  Vec3 apply(Vec2 point) const;
  /// The box around the four transformed corners.
  Box apply(const Box& box) const;
  /// The largest distance of a transformed corner from the plane z = 0.
  float depth_of(const Box& box) const;
  /// How much an area grows, seen along z.
  float area_scale() const;

 private:
  std::array<double, 12> columns_{1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
};

Quaternion from_euler_degrees(Vec3 angles);

}  // namespace drydraw
