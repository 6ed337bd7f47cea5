#include "models/text/lines.h"

#include "models/text/unicode.h"

namespace drydraw::text {

namespace {

constexpr float kFitTolerance = 0.0001F;

/// Japanese and Chinese typography: what may not start a line, and what may not end one.
constexpr std::u32string_view kNeverFirst =
    U")]},.:;!?%"
    U"、。，．：；！？）］｝〉》」』】〕〗〙’”・ー々〻ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％℃";
constexpr std::u32string_view kNeverLast = U"([{（［｛〈《「『【〔〖〘‘“$£¥￥＄＃";

bool is_blank(char32_t code) { return is_space(code) || is_invisible(code); }

bool may_break_between(const TextCell& left, const TextCell& right) {
  if (left.no_break && right.no_break) return false;
  if (is_space(left.code)) return left.code != 0xA0 && left.code != 0x2007;
  if (left.code == '-' || left.code == 0x200B || left.code == 0xAD) return true;
  return (is_wide(left.code) || is_wide(right.code)) && kNeverFirst.find(right.code) == std::u32string_view::npos &&
         kNeverLast.find(left.code) == std::u32string_view::npos;
}

int end_of_line(const ShapedText& text, const TextLine& line, float frame, bool& split_word) {
  const std::vector<TextCell>& cells = text.cells;
  const int count = static_cast<int>(cells.size());
  const int begin = line.begin;
  int last_break = begin;
  float pen = line.indent;
  for (int at = begin; at < count; ++at) {
    const TextCell& cell = cells[at];
    const float width = text.formats.empty() || frame == kUnlimited ? frame : text.format_at(at).room_in(frame);
    pen = cell.pen_at(pen);
    if (cell.code == '\n') return at + 1;
    if (at > begin && !is_blank(cell.code)) {
      if (may_break_between(cells[at - 1], cell)) last_break = at;
      if (pen + cell.advance > width + kFitTolerance) {
        split_word = split_word || last_break == begin;
        return last_break > begin ? last_break : at;
      }
    }
    pen += cell.advance + cell.spacing;
  }
  return count;
}

float width_of(const std::vector<TextCell>& cells, const TextLine& line) {
  float pen = line.indent;
  float width = 0;
  for (int at = line.begin; at < line.end; ++at) {
    pen = cells[at].pen_at(pen);
    if (!is_blank(cells[at].code)) width = pen + cells[at].advance;
    pen += cells[at].advance + cells[at].spacing;
  }
  return width;
}

}  // namespace

Vec2 TextLines::size() const {
  Vec2 result;
  for (const TextLine& line : lines) result = {std::max(result.x, line.width), line.bottom};
  return result;
}

bool TextLines::fits(Vec2 room) const {
  const Vec2 needed = size();
  return needed.x <= room.x + kFitTolerance && needed.y <= room.y + kFitTolerance;
}

void TextLines::truncate(float height) {
  std::erase_if(lines, [&](const TextLine& line) { return line.bottom > height + kFitTolerance; });
}

TextLines break_lines(const ShapedText& text, float width) {
  TextLines result;
  float top = 0;
  for (int begin = 0; begin < static_cast<int>(text.cells.size());) {
    TextLine line{begin};
    const LineFormat before = begin == 0 ? LineFormat{} : text.format_at(begin - 1);
    line.indent = before.indent + (begin > 0 && text.cells[begin - 1].code == '\n' ? before.first_indent : 0);
    line.end = end_of_line(text, line, width, result.split_word);
    float ascent = 0;
    float descent = 0;
    for (int at = begin; at < line.end; ++at) {
      if (at > begin && is_blank(text.cells[at].code)) continue;
      ascent = std::max(ascent, text.cells[at].ascent);
      descent = std::max(descent, text.cells[at].descent);
    }
    line.width = width_of(text.cells, line);
    line.baseline = before.height ? result.lines.back().baseline + *before.height : top + ascent;
    line.bottom = line.baseline + descent;
    top = line.bottom + text.line_gap + (text.cells[line.end - 1].code == '\n' ? text.paragraph_gap : 0);
    begin = line.end;
    result.lines.push_back(line);
  }
  return result;
}

void clip_lines(const ShapedText& text, TextLines& lines, float width) {
  for (TextLine& line : lines.lines) {
    float pen = line.indent;
    int end = line.begin;
    for (; end < line.end && pen + text.cells[end].advance <= width + kFitTolerance; ++end) {
      pen = text.cells[end].pen_at(pen) + text.cells[end].advance + text.cells[end].spacing;
    }
    line.end = end;
    line.width = width_of(text.cells, line);
  }
}

void end_with(ShapedText& text, TextLines& lines, const TextCell& ellipsis, float width) {
  const auto draws = [](const TextCell& cell) { return cell.quads > 0; };
  if (lines.lines.empty() || std::none_of(text.cells.begin() + lines.lines.back().end, text.cells.end(), draws)) return;
  TextLines last{{lines.lines.back()}};
  clip_lines(text, last, width - ellipsis.advance);
  TextLine& line = lines.lines.back() = last.lines.front();
  if (line.end > line.begin && text.cells[line.end - 1].code == '\n') --line.end;
  text.cells[line.end++] = ellipsis;
  line.width = width_of(text.cells, line);
}

std::vector<PlacedCell> place_cells(const ShapedText& text, const TextLines& lines, const Box& frame, Vec2 pivot) {
  std::vector<PlacedCell> placed;
  placed.reserve(text.cells.size());
  const float top = frame.max.y - (frame.size().y - lines.size().y) * (1 - pivot.y);
  for (const TextLine& line : lines.lines) {
    if (line.end == line.begin) continue;
    // The last character before the line feed decides.
    const LineFormat format =
        text.format_at(std::max(line.begin, line.end - (text.cells[line.end - 1].code == '\n' ? 2 : 1)));
    const float left =
        frame.min.x + format.left + (format.room_in(frame.size().x) - line.width) * format.align.value_or(pivot.x);
    Vec2 pen{left + line.indent, top - line.baseline};
    for (int at = line.begin; at < line.end; ++at) {
      const TextCell& cell = text.cells[at];
      if (cell.position >= 0) pen.x = left + cell.position;
      if (cell.quads > 0) placed.push_back({cell, pen});
      pen.x += cell.advance + cell.spacing;
    }
  }
  return placed;
}

}  // namespace drydraw::text
