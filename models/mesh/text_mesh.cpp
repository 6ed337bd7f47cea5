#include "models/mesh/shape.h"

namespace drydraw::mesh {

void add_glyphs(const Stage& stage, const text::TextEngine& text, const std::vector<text::PlacedCell>& cells, int slot,
                Shape& shape, Mesh& mesh) {
  for (const auto& [cell, pen] : cells) {
    if (cell.slot != slot) continue;
    shape.add(cell.ink.moved(pen), kUnitSquare, cell.quads);
    const text::TextStyle& style = text.style_of(cell);
    if (stage.keep_quads && cell.ink.has_area())
      mesh.glyphs.push_back({cell.code, pen, cell.size, style.color.value_or(mesh.color), style.bold});
  }
}

}  // namespace drydraw::mesh
