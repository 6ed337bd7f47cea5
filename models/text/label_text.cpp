#include "models/text/glyphs.h"
#include "models/text/text_engine.h"
#include "models/text/unicode.h"

namespace drydraw::text {

namespace {

/// NGUI's UILabel. Every line is exactly one font size high.
class LabelText : public TextEngine {
 public:
  LabelText(const Stage& stage, ElementId element, const NguiLabel& label, const Font& font)
      : assets_(stage.assets), label_(label), font_(measurable(stage, element, font)) {
    std::u32string codes = to_code_points(label.text);
    if (label.modifier == 1) std::ranges::transform(codes, codes.begin(), to_upper);
    if (label.modifier == 2) std::ranges::transform(codes, codes.begin(), to_lower);
    if (max_lines() == 1) std::ranges::replace(codes, U'\n', U' ');
    if (label.encoding && label.symbols != 0) replace_symbols(codes);
    const TextStyle style = to_style(is_bitmap() ? FontStyle::Normal : label.style);
    text_ = label.encoding ? parse_bb_code(codes, style) : parse_rich_text(codes, Markup::None, style);
  }

  float preferred_width() override { return break_lines(shape(font_size()), kUnlimited).size().x; }
  float preferred_height(float width) override { return break_lines(shape(font_size()), width).size().y; }

  std::vector<PlacedCell> place(const Box& rect) override {
    using Overflow = NguiLabel::Overflow;
    const Vec2 room{label_.overflow == Overflow::ResizeFreely ? kUnlimited : rect.size().x,
                    label_.overflow >= Overflow::ResizeFreely ? kUnlimited : rect.size().y};
    const ShapedText shaped = shape(label_.overflow == Overflow::ShrinkContent ? shrunk_size(room) : font_size());
    TextLines lines = break_lines(shaped, room.x);
    lines.truncate(room.y);
    if (max_lines() > 0) lines.lines.resize(std::min(lines.lines.size(), max_lines()));
    Vec2 pivot = to_pivot(label_.pivot);
    if (label_.justify != NguiLabel::Justify::Automatic) {
      pivot.x = std::array{0.0F, 0.0F, 0.5F, 1.0F, 0.0F}[static_cast<std::size_t>(label_.justify)];
    }
    return place_cells(shaped, lines, rect, pivot);
  }

 private:
  bool is_bitmap() const { return !font_.source_font; }
  float font_size() const { return static_cast<float>(std::abs(label_.font_size)); }
  std::size_t max_lines() const {
    return label_.multiline ? static_cast<std::size_t>(std::max(label_.max_lines, 0)) : 1;
  }

  void replace_symbols(std::u32string& codes) const {
    for (const FontSymbol& symbol : font_.symbols) {
      const std::u32string sequence = to_code_points(symbol.name);
      if (sequence.empty()) continue;
      for (std::size_t at = codes.find(sequence); at != std::u32string::npos; at = codes.find(sequence, at + 1)) {
        codes.replace(at, sequence.size(), 1, kInlineSprite);
      }
    }
  }

  /// NGUI tries sizes two apart, downward from the label's own.
  float shrunk_size(Vec2 room) const {
    const float full = font_size();
    const float steps = largest_fitting(-std::floor((full - 1) / 2), 0, 1, [&](float step) {
      const TextLines lines = break_lines(shape(full + 2 * step), room.x);
      return lines.fits(room) && (max_lines() == 0 || lines.lines.size() <= max_lines());
    });
    return full + 2 * steps;
  }

  std::optional<Glyph> glyph_of(char32_t code) const {
    if (code == kInlineSprite)
      return Glyph{font_.point_size, Box::at({0, -font_.descent}, {font_.point_size, font_.point_size})};
    return is_bitmap() ? find_glyph(assets_, font_, code) : any_glyph(assets_, font_, code);
  }

  int quads_of(char32_t code, const TextStyle& style) const {
    if (code == kInlineSprite) return 1;
    const int lines = (style.underline ? 1 : 0) + (style.strike ? 1 : 0);
    const bool blank = code == ' ' || (code >= 0x2009 && code <= 0x200B);
    if (blank && lines == 0) return 0;
    return (style.bold && is_bitmap() ? 4 : 1) + lines;
  }

  ShapedText shape(float size) const {
    const float shrink = font_size() > 0 ? size / font_size() : 0;
    ShapedText shaped{{}, label_.spacing.y * shrink, 0};
    shaped.cells.reserve(text_.characters.size());
    for (const StyledCharacter character : text_.characters) {
      const TextStyle& style = text_.styles[character.style];
      const std::optional<Glyph> glyph = character.code < ' ' ? std::nullopt : glyph_of(character.code);
      TextCell cell = to_cell(character, glyph.value_or(Glyph{}), size * style.scale / font_.point_size);
      cell.quads = glyph ? quads_of(character.code, style) : 0;
      cell.spacing = glyph ? label_.spacing.x * shrink : 0;
      cell.ascent = size * font_.ascent / std::max(font_.ascent + font_.descent, 0.001F);
      cell.descent = size - cell.ascent;
      cell.size = size * style.scale;
      shaped.cells.push_back(cell);
    }
    return shaped;
  }

  const Assets& assets_;
  const NguiLabel& label_;
  const Font& font_;
};

}  // namespace

std::unique_ptr<TextEngine> make_label_text(const Stage& stage, ElementId element, const NguiLabel& label,
                                            const Font& font) {
  return std::make_unique<LabelText>(stage, element, label, font);
}

}  // namespace drydraw::text
