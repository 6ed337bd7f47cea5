#include "models/mesh/shape.h"

#include <numbers>

#include "models/base/limits.h"

namespace drydraw::mesh {

namespace {

constexpr float kSmallestFill = 0.001F;

/// Down, left, up, right: a clockwise turn.
constexpr std::array<Vec2, 4> kCompass{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

struct Sweep {
  /// In the unit square.
  Vec2 centre;
  /// The index in kCompass at which a clockwise sweep starts.
  int first;
  int quarters;
};

Sweep sweep_of(FillMethod method, int start) {
  constexpr std::array<Vec2, 4> kCorners{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
  constexpr std::array<Vec2, 4> kEdges{{{0.5F, 0}, {0, 0.5F}, {0.5F, 1}, {1, 0.5F}}};
  if (method == FillMethod::Radial90) return {kCorners[start], start + 2, 1};
  if (method == FillMethod::Radial180) return {kEdges[start], start + 1, 2};
  return {{0.5F, 0.5F}, 4 - start, 4};
}

/// The box around the filled share of one quarter of a sweep.
Box sector(Vec2 centre, Vec2 from, Vec2 to, float share) {
  const float reach = share >= 0.5F ? 1 : std::tan(share * std::numbers::pi_v<float> / 2);
  const auto to_edge = [&](Vec2 direction) {
    return Vec2{std::clamp(centre.x + direction.x, 0.0F, 1.0F), std::clamp(centre.y + direction.y, 0.0F, 1.0F)} -
           centre;
  };
  const Vec2 corner = centre + to_edge(from) + to_edge(to) * reach;
  return Box{centre, centre}.united({corner, corner});
}

}  // namespace

void Shape::add(const Box& rect, const Box& uv, int copies) {
  count_ += copies;
  box_ = box_.united({rect.min, rect.min}).united({rect.max, rect.max});
  if (stage_.keep_quads) quads_.push_back({rect, uv});
}

void Shape::add_tiles(const Box& rect, const Box& uv, Vec2 tile) {
  if (!rect.has_area() || !(tile.x > 0 && tile.y > 0)) return;
  const int columns = std::min(to_int(std::ceil(rect.size().x / tile.x - 1e-4F)), limits::kTilesPerSide);
  const int rows = std::min(to_int(std::ceil(rect.size().y / tile.y - 1e-4F)), limits::kTilesPerSide);
  const std::int64_t tiles = std::int64_t{columns} * rows;
  if (!stage_.keep_quads || tiles == 0 || tiles > limits::kPicturedTiles ||
      stage_.kept_tiles + tiles > limits::kScreenPicturedTiles) {
    add(rect, uv, 0);
    count_ += tiles;
    return;
  }
  stage_.kept_tiles += tiles;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Box cut =
          Box::at(rect.min + tile * Vec2{static_cast<float>(column), static_cast<float>(row)}, tile).intersected(rect);
      add(cut, uv.part({{}, {cut.size().x / tile.x, cut.size().y / tile.y}}));
    }
  }
}

void Shape::add_fill(const Box& rect, const Box& uv, FillMethod method, float amount, int start, bool clockwise) {
  const auto add_part = [&](const Box& shares) { add(rect.part(shares), uv.part(shares)); };
  if (amount < kSmallestFill) return;
  if (amount >= 1 || method <= FillMethod::Vertical) {
    const Axis axis = method == FillMethod::Vertical ? Vertical : Horizontal;
    Box shares = kUnitSquare;
    if (amount < 1) (start == 1 ? shares.min : shares.max)[axis] = start == 1 ? 1 - amount : amount;
    add_part(shares);
    return;
  }
  const Sweep sweep = sweep_of(method, start & 3);
  for (int quarter = 0; quarter < sweep.quarters; ++quarter) {
    const float share = amount * static_cast<float>(sweep.quarters) - static_cast<float>(quarter);
    if (share < kSmallestFill) break;
    const int from = sweep.first + (clockwise ? quarter : sweep.quarters - quarter);
    add_part(sector(sweep.centre, kCompass[from % 4], kCompass[(from + (clockwise ? 1 : 3)) % 4], share));
  }
}

Box NineSlice::cell(int column, int row) const {
  const std::array<Vec2, 4> lines{outer.min, inner.min, inner.max, outer.max};
  return {{lines[column].x, lines[row].y}, {lines[column + 1].x, lines[row + 1].y}};
}

NineSlice slice_uv(const Box& uv, const Insets& border, Vec2 size) {
  const Vec2 per_pixel{1 / std::max(size.x, 1.0F), 1 / std::max(size.y, 1.0F)};
  return {uv, uv.part(kUnitSquare.inset(border.scaled(per_pixel)))};
}

}  // namespace drydraw::mesh
