#pragma once

#include <vector>

#include "models/ui/cost.h"
#include "models/ui/stage.h"
#include "models/ui/ugui_components.h"

namespace drydraw {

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

}  // namespace drydraw
