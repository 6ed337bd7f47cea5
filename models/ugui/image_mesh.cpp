#include "models/ugui/image_mesh.h"

#include "models/layout/inputs.h"

namespace drydraw::ugui {

namespace {

constexpr EditorVersion kSkipsEmptySlices{2022, 3, 42};
constexpr float kMostTiles = 16250;

/// The rect and the texture area of an unsliced picture, less its transparent margin.
Quad drawn_part(const Image& image, const Sprite& sprite, Box rect) {
  if (!sprite.size || sprite.size->x <= 0 || sprite.size->y <= 0) return {rect, sprite.uv};
  const Vec2 size = *sprite.size;
  if (image.preserve_aspect && image.type != Image::Type::Sliced && rect.has_area()) {
    const Vec2 room = rect.size();
    const Vec2 pivot{-rect.min.x / room.x, -rect.min.y / room.y};
    rect = Box::pivoted(size * std::min(room.x / size.x, room.y / size.y), pivot);
  }
  const Box shares = kUnitSquare.inset(sprite.trim.scaled({1 / size.x, 1 / size.y}));
  return {rect.part(shares), sprite.uv.part(shares)};
}

/// Borders shrink together when the rect is too small for them.
Insets fitted_border(const Insets& border, Vec2 room) {
  const auto squeeze = [&](Axis axis) {
    return border.total()[axis] > room[axis] ? room[axis] / border.total()[axis] : 1;
  };
  return border.scaled({squeeze(Horizontal), squeeze(Vertical)});
}

struct Slices {
  mesh::NineSlice rect;
  mesh::NineSlice uv;
};

Slices slices_of(const Sprite& sprite, const Box& rect, float units) {
  const Vec2 size = sprite.size.value_or(sprite.border.total() * 2);
  Slices slices{{rect.inset(sprite.trim.scaled({units, units})),
                 rect.inset(fitted_border(sprite.border.scaled({units, units}), rect.size()))},
                mesh::slice_uv(sprite.uv, sprite.border, size)};
  slices.uv.outer = mesh::slice_uv(sprite.uv, sprite.trim, size).inner;
  return slices;
}

void add_sliced(const Image& image, const Slices& slices, EditorVersion editor, mesh::Shape& shape) {
  for (int column = 0; column < 3; ++column) {
    for (int row = 0; row < 3; ++row) {
      const Box cell = slices.rect.cell(column, row);
      if ((column == 1 && row == 1 && !image.fill_center) || (editor >= kSkipsEmptySlices && !cell.has_area()))
        continue;
      shape.add(cell, slices.uv.cell(column, row));
    }
  }
}

void add_tiled(const Image& image, const Sprite& sprite, const Slices& slices, Vec2 tile, mesh::Shape& shape) {
  const Vec2 inner = slices.rect.inner.size();
  // A denormal tile would round back to itself, and never grow.
  constexpr float kLeastTile = 1e-6F;
  for (const Axis axis : kAxes) tile[axis] = std::max(tile[axis] > 0 ? tile[axis] : inner[axis], kLeastTile);
  // Unity enlarges the tiles to stay under its vertex limit.
  const float margin = sprite.border.any() ? 2 : 0;
  const auto too_many = [&] {
    return (std::ceil(inner.x / tile.x) + margin) * (std::ceil(inner.y / tile.y) + margin) >= kMostTiles;
  };
  while (image.fill_center && inner.x > 0 && inner.y > 0 && too_many()) tile = tile * 1.02F;
  for (int column = 0; column < 3; ++column) {
    for (int row = 0; row < 3; ++row) {
      const bool centre = column == 1 && row == 1;
      if (centre ? !image.fill_center : !sprite.border.any()) continue;
      // Unity also emits the cells of a border that is zero wide.
      Box cell = slices.rect.cell(column, row);
      if (column != 1) cell.max.x = std::max(cell.max.x, cell.min.x + 0.001F);
      if (row != 1) cell.max.y = std::max(cell.max.y, cell.min.y + 0.001F);
      shape.add_tiles(cell, slices.uv.cell(column, row),
                      {column == 1 ? tile.x : cell.size().x, row == 1 ? tile.y : cell.size().y});
    }
  }
}

}  // namespace

void add_image(const Image& image, float fill, const Sprite& sprite, const Texture& texture, const Box& rect,
               const View& view, EditorVersion editor, mesh::Shape& shape) {
  const float units = layout::units_per_pixel(sprite, view) / std::max(image.pixels_per_unit_multiplier, 0.01F);
  const bool needs_tiles = sprite.border.any() || sprite.packed() || !texture.repeats;
  if (image.type == Image::Type::Sliced && sprite.border.any()) {
    add_sliced(image, slices_of(sprite, rect, units), editor, shape);
  } else if (image.type == Image::Type::Tiled && needs_tiles && sprite.size) {
    Slices slices = slices_of(sprite, rect, units);
    slices.rect.outer = rect;
    add_tiled(image, sprite, slices, (*sprite.size - sprite.border.total()) * units, shape);
  } else if (image.type == Image::Type::Tiled) {
    if (image.fill_center || sprite.border.any()) shape.add(rect, sprite.uv);
  } else {
    const Quad quad = drawn_part(image, sprite, rect);
    shape.add_fill(quad.rect, quad.uv, image.fill_method, image.type == Image::Type::Filled ? fill : 1,
                   image.fill_origin, image.fill_clockwise);
  }
}

}  // namespace drydraw::ugui
