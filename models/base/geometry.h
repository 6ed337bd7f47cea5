#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace drydraw {

enum Axis : int { Horizontal, Vertical };
constexpr std::array<Axis, 2> kAxes{Horizontal, Vertical};

struct Vec2 {
  float x = 0;
  float y = 0;

  float& operator[](Axis axis) { return axis == Horizontal ? x : y; }
  float operator[](Axis axis) const { return axis == Horizontal ? x : y; }
  friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
  friend Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
  bool operator==(const Vec2&) const = default;
};

struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  Vec2 xy() const { return {x, y}; }
};

struct Quaternion {
  float x = 0;
  float y = 0;
  float z = 0;
  float w = 1;
};

struct Color {
  float r = 1;
  float g = 1;
  float b = 1;
  float a = 1;

  friend Color operator*(Color x, Color y) { return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a}; }
  bool operator==(const Color&) const = default;
};

/// Distances inward from each side, in Unity's order.
struct Insets {
  float left = 0;
  float bottom = 0;
  float right = 0;
  float top = 0;

  Vec2 low() const { return {left, bottom}; }
  Vec2 high() const { return {right, top}; }
  Vec2 total() const { return low() + high(); }
  bool any() const { return *this != Insets{}; }
  Insets scaled(Vec2 by) const { return {left * by.x, bottom * by.y, right * by.x, top * by.y}; }
  bool operator==(const Insets&) const = default;
};

/// A rectangle as files hold it: a position and a size.
struct Rect {
  Vec2 position;
  Vec2 size;

  bool operator==(const Rect&) const = default;
};

/// An axis-aligned box, y up.
struct Box {
  Vec2 min;
  Vec2 max;

  static Box at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
  static Box around(Vec2 centre, Vec2 size) { return at(centre - size * 0.5F, size); }
  /// The box of an object whose origin is at `pivot`, a share of its size.
  static Box pivoted(Vec2 size, Vec2 pivot) { return at(size * pivot * -1, size); }
  /// Contains nothing, and leaves any box it is united with unchanged.
  static Box none() {
    constexpr float kFar = std::numeric_limits<float>::max();
    return {{kFar, kFar}, {-kFar, -kFar}};
  }

  Vec2 size() const { return max - min; }
  Vec2 centre() const { return (min + max) * 0.5F; }
  Vec2 point(Vec2 share) const { return min + size() * share; }
  bool has_area() const { return max.x > min.x && max.y > min.y; }
  float area() const { return has_area() ? size().x * size().y : 0; }
  Box moved(Vec2 by) const { return {min + by, max + by}; }
  Box inset(const Insets& by) const { return {min + by.low(), max - by.high()}; }
  Box grown(float by) const { return inset({-by, -by, -by, -by}); }
  /// The part of this box that `shares` is of the unit square.
  Box part(const Box& shares) const { return {point(shares.min), point(shares.max)}; }
  Box united(const Box& other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
  }
  Box intersected(const Box& other) const {
    return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
            {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
  }
  /// How far the two reach into each other on the axis where that is least; negative when apart.
  float penetration(const Box& other) const {
    return std::min({max.x - other.min.x, other.max.x - min.x, max.y - other.min.y, other.max.y - min.y});
  }
  bool operator==(const Box&) const = default;
};

constexpr Box kUnitSquare{{0, 0}, {1, 1}};

/// Edges closer than this are the same edge, so that rounding in a layout never makes an overlap.
constexpr float kContactTolerance = 0.005F;

inline bool overlaps(const Box& a, const Box& b) { return a.penetration(b) > kContactTolerance; }

/// Converts without undefined behaviour, whatever a file held.
inline int to_int(double value) {
  constexpr double kLimit = 1e9;
  return std::isnan(value) ? 0 : static_cast<int>(std::clamp(value, -kLimit, kLimit));
}

/// The nine positions of uGUI's TextAnchor and NGUI's Pivot.
enum class Alignment { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };

/// Where an alignment is in the unit square, y up.
inline Vec2 to_pivot(Alignment alignment) {
  const int column = static_cast<int>(alignment) % 3;
  const int row = static_cast<int>(alignment) / 3;
  return {static_cast<float>(column) / 2, 1 - static_cast<float>(row) / 2};
}

}  // namespace drydraw
