#include "models/ngui/image_quads.h"

namespace drydraw::ngui {

namespace {

using Cell = NguiImage::Cell;
using Type = NguiImage::Type;

/// The rect less the sprite's padding, which stretches with a simple sprite and not with a sliced one.
Box unpadded(const NguiImage& image, const WidgetArt& art, const Box& rect) {
  if (image.type == Type::Tiled || !art.size) return rect;
  const Vec2 whole = *art.size + art.padding.total();
  const bool stretches = (image.type == Type::Simple || image.type == Type::Filled) && whole.x > 0 && whole.y > 0;
  Insets padding = art.padding.scaled(stretches ? Vec2{rect.size().x / whole.x, rect.size().y / whole.y}
                                                : Vec2{art.pixel_size, art.pixel_size});
  if ((image.flip & 1) != 0) std::swap(padding.left, padding.right);
  if ((image.flip & 2) != 0) std::swap(padding.bottom, padding.top);
  return rect.inset(padding);
}

Box flipped(Box uv, int flip) {
  if ((flip & 1) != 0) std::swap(uv.min.x, uv.max.x);
  if ((flip & 2) != 0) std::swap(uv.min.y, uv.max.y);
  return uv;
}

Cell cell_type(const NguiImage& image, int column, int row) {
  if (column == 1 && row == 1) {
    if (!image.fill_center || image.centre == Cell::Invisible) return Cell::Invisible;
    return image.type == Type::Advanced ? image.centre : Cell::Sliced;
  }
  if (image.type != Type::Advanced) return Cell::Sliced;
  if (row == 1) return image.sides[column];
  if (column == 1) return image.sides[row + 1];
  return image.sides[column] == Cell::Invisible || image.sides[row + 1] == Cell::Invisible ? Cell::Invisible
                                                                                           : Cell::Sliced;
}

void add_nine_cells(const NguiImage& image, const WidgetArt& art, const Box& rect, mesh::Shape& shape) {
  const Vec2 size = art.size.value_or(art.border.total() * 2);
  const mesh::NineSlice cells{rect, rect.inset(art.border.scaled({art.pixel_size, art.pixel_size}))};
  const mesh::NineSlice uv = mesh::slice_uv(art.uv, art.border, size);
  const Vec2 tile = (size - art.border.total()) * art.pixel_size;
  for (int column = 0; column < 3; ++column) {
    for (int row = 0; row < 3; ++row) {
      const Box cell = cells.cell(column, row);
      const Cell type = cell_type(image, column, row);
      if (type == Cell::Sliced) shape.add(cell, uv.cell(column, row));
      if (type != Cell::Tiled) continue;
      shape.add_tiles(
          cell, uv.cell(column, row),
          {column == 1 ? std::max(tile.x, 1.0F) : cell.size().x, row == 1 ? std::max(tile.y, 1.0F) : cell.size().y});
    }
  }
}

void add_tiled_widget(const WidgetArt& art, Vec2 size, const Box& rect, mesh::Shape& shape) {
  constexpr float kSmallestTile = 2;
  const Vec2 tile = (size - art.border.total()) * art.pixel_size;
  if (tile.x < kSmallestTile || tile.y < kSmallestTile) return;
  shape.add_tiles(rect, mesh::slice_uv(art.uv, art.border, size).inner, tile + art.padding.total() * art.pixel_size);
}

}  // namespace

void add_widget_image(const NguiImage& image, const WidgetArt& art, const Box& rect, mesh::Shape& shape) {
  const Box drawn = unpadded(image, art, rect);
  if ((image.type == Type::Sliced || image.type == Type::Advanced) && art.border.any()) {
    add_nine_cells(image, art, drawn, shape);
  } else if (image.type == Type::Tiled && art.size) {
    add_tiled_widget(art, *art.size, drawn, shape);
  } else {
    const int origin = image.fill_method == FillMethod::Radial360
                           ? 2
                           : static_cast<int>(image.invert && image.fill_method <= FillMethod::Vertical);
    shape.add_fill(drawn, flipped(art.uv, image.flip), image.fill_method,
                   image.type == Type::Filled ? image.fill_amount : 1, origin, image.invert);
  }
}

}  // namespace drydraw::ngui
