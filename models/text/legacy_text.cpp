
#include "models/text/glyphs.h"
#include "models/text/text_engine.h"
#include "models/text/unicode.h"
#include "models/ui/builtins.h"

namespace drydraw::text {

namespace {

/// uGUI's Text. Unity renders it at whole pixel sizes, and rounds advances to whole pixels.
class LegacyText : public TextEngine {
 public:
  LegacyText(const Stage& stage, ElementId element, const Text& text, float pixels_per_unit)
      : assets_(stage.assets),
        component_(text),
        font_(text.font ? measurable(stage, element, stage.assets.font(text.font)) : default_font()),
        pixels_per_unit_(font_.source_font ? pixels_per_unit : 1) {
    // Without a font Unity draws nothing.
    text_ = parse_rich_text(text.font ? to_code_points(text.text) : U"", text.rich_text ? Markup::Legacy : Markup::None,
                            to_style(text.style));
    // The generator counts the empty line after a final line feed, and gives empty text one line.
    if (text.font && (text_.characters.empty() || text_.characters.back().code == '\n')) text_.push(0x200B);
    slots_.push_back({{.asset = text.material}, {TextureKey::Kind::Font, text.font}});
  }

  float preferred_width() override {
    const ShapedText shaped = shape(preferred_size());
    float widest = 0;
    for (const TextLine& line : break_lines(shaped, kUnlimited).lines) {
      float width = 0;  // Unlike alignment, this counts trailing spaces.
      for (int at = line.begin; at < line.end; ++at) width += shaped.cells[at].advance;
      widest = std::max(widest, width);
    }
    return widest;
  }

  float preferred_height(float width) override {
    return break_lines(shape(preferred_size()), wrap_width(width)).size().y;
  }

  std::vector<PlacedCell> place(const Box& rect) override {
    const ShapedText shaped = shape(component_.best_fit ? best_size(rect.size()) : preferred_size());
    TextLines lines = break_lines(shaped, wrap_width(rect.size().x));
    if (!component_.overflows_vertically) lines.truncate(rect.size().y + half_pixel());
    return place_cells(shaped, lines, rect, to_pivot(component_.alignment));
  }

 private:
  float half_pixel() const { return 0.5F / pixels_per_unit_; }
  float wrap_width(float width) const { return component_.overflows_horizontally ? kUnlimited : width + half_pixel(); }

  float preferred_size() const {
    if (!font_.source_font) return font_.point_size;  // A bitmap font has one size.
    constexpr int kImporterDefault = 16;
    return static_cast<float>(component_.font_size > 0 ? component_.font_size : kImporterDefault);
  }

  float best_size(Vec2 room) const {
    return largest_fitting(
        static_cast<float>(component_.min_size), static_cast<float>(component_.max_size), 1, [&](float size) {
          return break_lines(shape(size), wrap_width(room.x)).fits({room.x + half_pixel(), room.y + half_pixel()});
        });
  }

  /// The factor from font units to canvas units, for the whole pixel size that Unity renders.
  float scale_at(float size) const {
    constexpr float kLargestPixelSize = 500;
    return std::clamp(std::floor(size * pixels_per_unit_ + 0.001F), 1.0F, kLargestPixelSize) / pixels_per_unit_ /
           font_.point_size;
  }

  float to_pixel(float length) const { return std::round(length * pixels_per_unit_) / pixels_per_unit_; }

  ShapedText shape(float size) const {
    ShapedText shaped;
    shaped.cells.reserve(text_.characters.size());
    shaped.line_gap = to_pixel(font_.line_height * scale_at(size) * component_.line_spacing) -
                      to_pixel((font_.ascent + font_.descent) * scale_at(size));
    int style = -1;
    float scale = 0;
    float ascent = 0;
    float height = 0;
    for (const StyledCharacter character : text_.characters) {
      if (std::exchange(style, character.style) != character.style) {
        scale = scale_at(text_.styles[style].size.at(size));
        ascent = to_pixel(font_.ascent * scale);
        height = to_pixel((font_.ascent + font_.descent) * scale);
      }
      TextCell cell = to_cell(character, any_glyph(assets_, font_, character.code, text_.styles[style].bold), scale);
      cell.advance = to_pixel(cell.advance);
      cell.ascent = ascent;
      cell.descent = height - ascent;
      cell.size = scale * font_.point_size;
      shaped.cells.push_back(cell);
    }
    return shaped;
  }

  const Assets& assets_;
  const Text& component_;
  const Font& font_;
  float pixels_per_unit_;
};

}  // namespace

std::unique_ptr<TextEngine> make_legacy_text(const Stage& stage, ElementId element, const Text& text,
                                             float pixels_per_unit) {
  return std::make_unique<LegacyText>(stage, element, text, pixels_per_unit);
}

}  // namespace drydraw::text
