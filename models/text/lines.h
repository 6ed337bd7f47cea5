#pragma once

#include <vector>

#include "models/base/geometry.h"

// Line breaking and alignment, for all three text engines.

namespace drydraw::text {

/// One character, measured.
struct TextCell {
  char32_t code = 0;
  float advance = 0;
  /// Added before the next character, but not at the end of a line.
  float spacing = 0;
  float ascent = 0;
  float descent = 0;
  /// From the pen on the baseline.
  Box ink;
  int quads = 0;
  /// Which of the text's materials draws it.
  int slot = 0;
  int style = 0;
  float size = 0;
  bool no_break = false;
};

struct ShapedText {
  std::vector<TextCell> cells;
  /// Between one line's descent and the next one's ascent.
  float line_gap = 0;
  float paragraph_gap = 0;
};

struct TextLine {
  int begin = 0;
  int end = 0;
  /// Without trailing spaces.
  float width = 0;
  /// Both measured down from the top of the text.
  float baseline = 0;
  float bottom = 0;
};

struct TextLines {
  std::vector<TextLine> lines;
  /// A word was too long for a line of its own.
  bool split_word = false;

  Vec2 size() const;
  bool fits(Vec2 room) const;
  /// Drops the lines that reach below `height`.
  void truncate(float height);
};

constexpr float kUnlimited = std::numeric_limits<float>::infinity();

TextLines break_lines(const ShapedText& text, float width);
/// Cuts each line where it passes `width`.
void clip_lines(const ShapedText& text, TextLines& lines, float width);

struct PlacedCell {
  TextCell cell;
  Vec2 pen;
};

/// The cells that draw, aligned in `frame` by `pivot`.
std::vector<PlacedCell> place_cells(const ShapedText& text, const TextLines& lines, const Box& frame, Vec2 pivot);

/// The largest size in [low, high], to within `step`, at which `fits` holds; `low` when it never does.
template <class Fits>
float largest_fitting(float low, float high, float step, Fits fits) {
  if (high <= low || fits(high)) return high;
  while (high - low > step * 1.01F) {
    const float middle = std::round((low + high) / 2 / step) * step;
    if (middle <= low || middle >= high) break;
    (fits(middle) ? low : high) = middle;
  }
  return low;
}

}  // namespace drydraw::text
