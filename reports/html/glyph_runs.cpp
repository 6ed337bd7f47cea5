#include "models/text/unicode.h"
#include "reports/html/screen_parts.h"

namespace drydraw::html {

namespace {

/// In ems. A mesh holds no spaces, only the gaps they leave.
constexpr float kWordGap = 0.15F;
constexpr float kRunGap = 0.9F;

/// Inline sprites and icon fonts mean nothing in another font.
bool is_icon(char32_t code) {
  return code <= ' ' || (code >= 0xE000 && code <= 0xF8FF) || (code >= 0xFFF0 && code <= 0xFFFF) || code >= 0xF0000;
}

/// The white space before a glyph, in ems.
float gap_before(const Mesh& mesh, std::size_t index) {
  return (mesh.glyphs[index].pen.x - mesh.quads[index - 1].rect.max.x) / mesh.glyphs[index].size;
}

bool continues_run(const Mesh& mesh, std::size_t index) {
  const PlacedGlyph& before = mesh.glyphs[index - 1];
  const PlacedGlyph& glyph = mesh.glyphs[index];
  return !is_icon(glyph.code) && glyph.pen.y == before.pen.y && glyph.pen.x >= before.pen.x &&
         glyph.size == before.size && glyph.color == before.color && glyph.bold == before.bold &&
         gap_before(mesh, index) < kRunGap;
}

/// The gap between the letters of a word, which spaced-out text makes wide. Most gaps are of that kind.
float letter_gap(const Mesh& mesh, std::size_t begin, std::size_t end) {
  constexpr std::size_t kFewestGaps = 3;
  std::vector<float> gaps;
  for (std::size_t index = begin + 1; index < end; ++index) gaps.push_back(gap_before(mesh, index));
  std::ranges::sort(gaps);
  return gaps.size() < kFewestGaps ? 0 : gaps[(gaps.size() - 1) / 2];
}

void add_run(const Mesh& mesh, std::size_t begin, std::size_t end, Tag parent) {
  const PlacedGlyph& first = mesh.glyphs[begin];
  const float word_gap = letter_gap(mesh, begin, end) + kWordGap;
  std::string text;
  for (std::size_t index = begin; index < end; ++index) {
    if (index > begin && gap_before(mesh, index) > word_gap) text += ' ';
    text::append_utf8(text, mesh.glyphs[index].code);
  }
  const Tag run = parent
                      .add("text", {{"x", first.pen.x},
                                    {"y", -first.pen.y},
                                    {"font-size", first.size},
                                    {"fill", svg_color(first.color)},
                                    {"font-weight", first.bold ? "bold" : ""}})
                      .text(text);
  const float length = mesh.quads[end - 1].rect.max.x - first.pen.x;
  if (end - begin > 1 && length > 0) run.set({{"textLength", length}, {"lengthAdjust", "spacingAndGlyphs"}});
  // The colour of an outline is not read; nearly all are dark.
  if (mesh.passes > 2)
    run.set(
        {{"stroke", "#000"}, {"stroke-opacity", 0.6}, {"stroke-width", first.size / 10}, {"paint-order", "stroke"}});
}

}  // namespace

void add_glyph_runs(const Mesh& mesh, Tag parent) {
  const std::size_t count = std::min(mesh.glyphs.size(), mesh.quads.size());
  for (std::size_t begin = 0, end = 0; begin < count; begin = end) {
    end = begin + 1;
    if (is_icon(mesh.glyphs[begin].code)) {
      const Box box = turned_down(mesh.quads[begin].rect);
      parent
          .add("rect",
               {{"rx", std::abs(box.size().y) / 4}, {"fill", svg_color(mesh.glyphs[begin].color)}, {"opacity", 0.6}})
          .place(box);
      continue;
    }
    while (end < count && continues_run(mesh, end)) ++end;
    add_run(mesh, begin, end, parent);
  }
}

}  // namespace drydraw::html
