#include "models/base/matrix.h"

#include <Eigen/Geometry>
#include <numbers>

#include "models/base/limits.h"

namespace drydraw {

namespace {

using Affine = Eigen::Matrix<double, 3, 4>;

Eigen::Map<const Affine> view(const std::array<double, 12>& columns) {
  return Eigen::Map<const Affine>(columns.data());
}

/// Nested scales can overflow; everything downstream relies on finite coordinates.
float finite(double value) {
  constexpr double kLimit = limits::kCoordinate;
  return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -kLimit, kLimit));
}

/// The centre and the half extents of a transformed box.
std::pair<Eigen::Vector3d, Eigen::Vector3d> extent(const Eigen::Map<const Affine>& matrix, const Box& box) {
  const Eigen::Vector2d low(box.min.x, box.min.y);
  const Eigen::Vector2d high(box.max.x, box.max.y);
  return {matrix.leftCols<2>() * ((low + high) / 2) + matrix.col(3),
          matrix.leftCols<2>().cwiseAbs() * ((high - low).cwiseAbs() / 2)};
}

}  // namespace

Matrix Matrix::from_parts(Vec3 position, Quaternion rotation, Vec3 scale) {
  const Eigen::Quaterniond turn(rotation.w, rotation.x, rotation.y, rotation.z);
  Matrix result;
  Eigen::Map<Affine> matrix(result.columns_.data());
  if (turn.vec().squaredNorm() > 0) matrix.leftCols<3>() = turn.normalized().toRotationMatrix();
  matrix.col(0) *= scale.x;
  matrix.col(1) *= scale.y;
  matrix.col(2) *= scale.z;
  matrix.col(3) << position.x, position.y, position.z;
  return result;
}

Matrix Matrix::operator*(const Matrix& inner) const {
  Matrix result;
  Eigen::Map<Affine> product(result.columns_.data());
  product.noalias() = view(columns_).leftCols<3>() * view(inner.columns_);
  product.col(3) += view(columns_).col(3);
  return result;
}

std::optional<Matrix> Matrix::inverse() const {
  Eigen::Matrix3d linear = view(columns_).leftCols<3>();
  if (linear.col(2).isZero(0)) linear.col(2) = linear.col(0).cross(linear.col(1)).normalized();
  if (!std::isnormal(linear.determinant())) return std::nullopt;
  Matrix result;
  Eigen::Map<Affine> inverted(result.columns_.data());
  inverted.leftCols<3>() = linear.inverse();
  inverted.col(3) = -(inverted.leftCols<3>() * view(columns_).col(3));
  return result;
}

Vec3 Matrix::apply(Vec2 point) const {
  const Eigen::Vector3d moved = extent(view(columns_), {point, point}).first;
  return {finite(moved.x()), finite(moved.y()), finite(moved.z())};
}

Box Matrix::apply(const Box& box) const {
  const auto [centre, half] = extent(view(columns_), box);
  return {{finite(centre.x() - half.x()), finite(centre.y() - half.y())},
          {finite(centre.x() + half.x()), finite(centre.y() + half.y())}};
}

float Matrix::depth_of(const Box& box) const {
  const auto [centre, half] = extent(view(columns_), box);
  return finite(std::abs(centre.z()) + half.z());
}

float Matrix::area_scale() const { return finite(std::abs(view(columns_).topLeftCorner<2, 2>().determinant())); }

Quaternion from_euler_degrees(Vec3 angles) {
  const auto about = [](float degrees, const Eigen::Vector3d& axis) {
    return Eigen::AngleAxisd(degrees * std::numbers::pi / 180, axis);
  };
  // Unity turns about z, then x, then y.
  const Eigen::Quaternionf turn =
      (about(angles.y, Eigen::Vector3d::UnitY()) * about(angles.x, Eigen::Vector3d::UnitX()) *
       about(angles.z, Eigen::Vector3d::UnitZ()))
          .cast<float>();
  return {turn.x(), turn.y(), turn.z(), turn.w()};
}

}  // namespace drydraw
