#include "models/raster/builtin_art.h"

namespace drydraw::raster {

namespace {

constexpr int kBuiltinSide = 32;

float length_of(Vec2 vector) { return std::hypot(vector.x, vector.y); }

/// Distances are in pixels, from the centre, and negative inside the shape.
float from_rounded_square(Vec2 point, float half, float radius) {
  return length_of(
             {std::max(std::abs(point.x) - half + radius, 0.0F), std::max(std::abs(point.y) - half + radius, 0.0F)}) -
         radius;
}

float from_bent_stroke(Vec2 point, Vec2 start, Vec2 bend, Vec2 end) {
  const auto from_line = [&](Vec2 tip) {
    const Vec2 line = tip - bend;
    const Vec2 products = (point - bend) * line;
    return length_of(point - bend -
                     line * std::clamp((products.x + products.y) / (line.x * line.x + line.y * line.y), 0.0F, 1.0F));
  };
  return std::min(from_line(start), from_line(end)) - 1.8F;
}

Color builtin_pixel(std::string_view name, Vec2 point) {
  const auto gray = [](float level, float distance) {
    return Color{level, level, level, std::clamp(0.5F - distance, 0.0F, 1.0F)};
  };
  if (name.starts_with("Checkmark")) return gray(0.2F, from_bent_stroke(point, {-8, 0}, {-3, 6}, {8, -7}));
  if (name.starts_with("DropdownArrow")) return gray(0.2F, from_bent_stroke(point, {-7, -3}, {0, 4}, {7, -3}));
  if (name.starts_with("Knob")) return gray(1, from_rounded_square(point, 14, 14));
  return gray(name.starts_with("Background") ? 0.88F : 1, from_rounded_square(point, 15, 7));
}

}  // namespace

Bitmap builtin_art(std::string_view name) {
  constexpr float kCentre = (kBuiltinSide - 1) / 2.0F;
  Bitmap art = Bitmap::blank({kBuiltinSide, kBuiltinSide});
  for (int row = 0; row < kBuiltinSide; ++row) {
    for (int column = 0; column < kBuiltinSide; ++column)
      art.set(column, row,
              builtin_pixel(name, {static_cast<float>(column) - kCentre, static_cast<float>(row) - kCentre}));
  }
  return art;
}

}  // namespace drydraw::raster
