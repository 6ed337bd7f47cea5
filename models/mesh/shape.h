#pragma once

#include "models/text/text_engine.h"
#include "models/ui/capture.h"

namespace drydraw::mesh {

/// Collects a mesh's quads in its element's space. Counting needs only their number and their box.
class Shape {
 public:
  explicit Shape(const Stage& stage) : stage_(stage) {}

  /// `copies` quads in one place, as for a faked bold glyph.
  void add(const Box& rect, const Box& uv, int copies = 1);
  /// Covers `rect` from its bottom left; the last row and column are cut.
  void add_tiles(const Box& rect, const Box& uv, Vec2 tile);
  /// `start` numbers the origin as uGUI's `fillOrigin` does.
  void add_fill(const Box& rect, const Box& uv, FillMethod method, float amount, int start, bool clockwise);

  std::int64_t quad_count() const { return count_; }
  const Box& box() const { return box_; }
  std::vector<Quad> take_quads() { return std::move(quads_); }

 private:
  const Stage& stage_;
  std::int64_t count_ = 0;
  Box box_ = Box::none();
  std::vector<Quad> quads_;
};

/// The nine cells between an outer box and an inner one.
struct NineSlice {
  Box outer;
  Box inner;

  Box cell(int column, int row) const;
};

/// `border` as shares of a picture of `size`, applied to the part `uv` of a texture.
NineSlice slice_uv(const Box& uv, const Insets& border, Vec2 size);

/// Gives `mesh` the captured texture, box and vertices, and one quad to picture it by unless it has some.
/// Returns false when these are a guess: what was hidden is taken to fill its `rect`.
bool use_captured(const Stage& stage, const CapturedMesh& captured, const Box& rect, Mesh& mesh);

/// Adds the glyphs that one of a text's materials draws to `shape`, and to the mesh's picture.
void add_glyphs(const Stage& stage, const text::TextEngine& text, const std::vector<text::PlacedCell>& cells, int slot,
                Shape& shape, Mesh& mesh);

}  // namespace drydraw::mesh
