#pragma once

#include <optional>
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
  /// Where on its line the pen goes first; negative for nowhere.
  float position = -1;

  float pen_at(float pen) const { return position < 0 ? pen : position; }
};

/// How the lines of one style are placed.
struct LineFormat {
  std::optional<float> align;
  float left = 0;
  float right = 0;
  float indent = 0;
  /// Added at the start of a paragraph.
  float first_indent = 0;
  std::optional<float> width;
  /// From one baseline to the next.
  std::optional<float> height;

  float room_in(float frame) const { return std::min(frame - left - right, width.value_or(frame)); }
};

struct ShapedText {
  std::vector<TextCell> cells;
  /// Between one line's descent and the next one's ascent.
  float line_gap = 0;
  float paragraph_gap = 0;
  /// By style. Empty when no tag places a line.
  std::vector<LineFormat> formats;

  LineFormat format_at(int cell) const { return formats.empty() ? LineFormat{} : formats[cells[cell].style]; }
};

struct TextLine {
  int begin = 0;
  int end = 0;
  /// Where the pen starts.
  float indent = 0;
  /// With the indent, and without trailing spaces.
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

/// When some of the text is cut off, puts `ellipsis` after as much of the last line as leaves room for it.
void end_with(ShapedText& text, TextLines& lines, const TextCell& ellipsis, float width);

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
