#include "models/raster/bitmap.h"

namespace drydraw::raster {

namespace {

std::uint8_t to_byte(float share) { return static_cast<std::uint8_t>(std::clamp(to_int(share * 255 + 0.5F), 0, 255)); }

/// Weighted by alpha, so that the colour of invisible pixels does not bleed into edges.
void average_block(const Bitmap& bitmap, int left, int top, int side, std::uint8_t* result) {
  std::array<std::uint64_t, 4> sums{};
  const int right = std::min(left + side, bitmap.size.width);
  const int bottom = std::min(top + side, bitmap.size.height);
  for (int row = top; row < bottom; ++row) {
    const std::uint8_t* pixel = &bitmap.rgba[(std::int64_t{row} * bitmap.size.width + left) * 4];
    for (int column = left; column < right; ++column, pixel += 4) {
      sums = {sums[0] + pixel[0] * pixel[3], sums[1] + pixel[1] * pixel[3], sums[2] + pixel[2] * pixel[3],
              sums[3] + pixel[3]};
    }
  }
  if (sums[3] == 0) return;
  for (int channel = 0; channel < 3; ++channel) result[channel] = static_cast<std::uint8_t>(sums[channel] / sums[3]);
  result[3] = static_cast<std::uint8_t>(sums[3] / ((right - left) * (bottom - top)));
}

}  // namespace

Color Bitmap::at(int column, int row) const {
  const std::uint8_t* pixel = &rgba[(std::int64_t{row} * size.width + column) * 4];
  const auto share = [&](int channel) { return static_cast<float>(pixel[channel]) / 255; };
  return {share(0), share(1), share(2), share(3)};
}

void Bitmap::set(int column, int row, Color color) {
  const std::array pixel{to_byte(color.r), to_byte(color.g), to_byte(color.b), to_byte(color.a)};
  std::ranges::copy(pixel, rgba.begin() + (std::int64_t{row} * size.width + column) * 4);
}

void Bitmap::blend(int column, int row, Color color) {
  if (color.a <= 0) return;
  if (color.a < 1) {
    const Color below = at(column, row);
    const float kept = below.a * (1 - color.a);
    const auto mix = [&](float over, float under) { return (over * color.a + under * kept) / (color.a + kept); };
    color = {mix(color.r, below.r), mix(color.g, below.g), mix(color.b, below.b), color.a + kept};
  }
  set(column, row, color);
}

Color Bitmap::sample(Vec2 uv) const {
  const auto cell = [](float share, int cells) {
    return std::clamp(to_int((share - std::floor(share)) * static_cast<float>(cells)), 0, cells - 1);
  };
  return at(cell(uv.x, size.width), cell(1 - uv.y, size.height));
}

Bitmap shrunk(const Bitmap& bitmap, int most) {
  const auto divided_up = [](int length, int by) { return (length + by - 1) / by; };
  const int side = divided_up(std::max(bitmap.size.width, bitmap.size.height), most);
  if (side <= 1) return bitmap;
  Bitmap result = Bitmap::blank({divided_up(bitmap.size.width, side), divided_up(bitmap.size.height, side)});
  std::uint8_t* pixel = result.rgba.data();
  for (int row = 0; row < result.size.height; ++row) {
    for (int column = 0; column < result.size.width; ++column, pixel += 4)
      average_block(bitmap, column * side, row * side, side, pixel);
  }
  return result;
}

}  // namespace drydraw::raster
