
#include "models/text/glyphs.h"
#include "models/text/text_engine.h"
#include "models/text/unicode.h"
#include "models/ui/builtins.h"

namespace drydraw::text {

namespace {

constexpr char32_t kEmptyLine = 0x200B;
constexpr EditorVersion kSkipsSpaces{2019, 1};

/// uGUI's Text. Unity renders it at whole pixel sizes, and puts each glyph's padded bitmap on whole pixels.
class LegacyText : public TextEngine {
 public:
  LegacyText(const Stage& stage, ElementId element, const Text& text, float pixels_per_unit)
      : assets_(stage.assets),
        component_(text),
        font_(text.font ? measurable(stage, element, stage.assets.font(text.font)) : default_font()),
        pixels_per_unit_(font_.source_font ? pixels_per_unit : font_.point_size / preferred_size()),
        quads_for_spaces_(stage.assets.settings().target.editor < kSkipsSpaces) {
    if (font_.fixed_characters)
      stage.notes.add({Note::Kind::NotModelled,
                       font_.name + " has a fixed character set, and is measured as a dynamic font", element,
                       font_.id});
    // Without a font Unity draws nothing.
    text_ = parse_rich_text(text.font ? to_code_points(text.text) : U"", text.rich_text ? Markup::Legacy : Markup::None,
                            to_style(text.style));
    // The generator counts the empty line after a final line feed, and gives empty text one line.
    if (text.font && (text_.characters.empty() || text_.characters.back().code == '\n')) text_.push(kEmptyLine);
    const AssetRef bitmap =
        !font_.source_font && font_.material ? assets_.material(font_.material).main_texture : AssetRef{};
    slots_.push_back({{.asset = text.material}, {TextureKey::Kind::Font, bitmap ? bitmap : text.font}});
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
    const ShapedText shaped =
        shape(component_.best_fit && font_.source_font ? best_size(rect.size()) : preferred_size());
    TextLines lines = break_lines(shaped, wrap_width(rect.size().x));
    if (!component_.overflows_vertically) lines.truncate(rect.size().y + half_pixel());
    // The point that the text is aligned to is rounded, and so is each line's distance from it.
    const Vec2 pivot = to_pivot(component_.alignment);
    const Vec2 anchor{to_pixel(rect.point(pivot).x), to_pixel(rect.point(pivot).y)};
    std::vector<PlacedCell> placed = place_cells(shaped, lines, {anchor, anchor}, pivot);
    const float nudge = half_pixel() / 2;
    for (PlacedCell& cell : placed) cell.pen = {to_pixel(cell.pen.x - nudge), to_pixel(cell.pen.y - nudge)};
    return placed;
  }

 private:
  float half_pixel() const { return 0.5F / pixels_per_unit_; }
  float wrap_width(float width) const { return component_.overflows_horizontally ? kUnlimited : width + half_pixel(); }

  float preferred_size() const {
    if (!font_.source_font && (!font_.resizes || component_.font_size <= 0)) return font_.point_size;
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

  /// FreeType works in 64ths of a pixel.
  float in_pixels(float length) const { return std::round(length * pixels_per_unit_ * 64) / 64; }

  /// The quad of a glyph: its bitmap, a pixel more for bold, a slant for italics, and a pixel of padding.
  Box quad_of(Box ink, const TextStyle& style) const {
    constexpr float kSlant = 0.25F;
    if (style.italic) ink = {{ink.min.x + ink.min.y * kSlant, ink.min.y}, {ink.max.x + ink.max.y * kSlant, ink.max.y}};
    const float margin = style.bold ? 2 : 1;
    const Vec2 low{std::floor(in_pixels(ink.min.x)) - 1, std::floor(in_pixels(ink.min.y)) - 1};
    const Vec2 high{std::ceil(in_pixels(ink.max.x)) + margin, std::ceil(in_pixels(ink.max.y)) + margin};
    return {low * (1 / pixels_per_unit_), high * (1 / pixels_per_unit_)};
  }

  float height_at(float scale) const { return to_pixel(font_.ascent * scale) + to_pixel(font_.descent * scale); }

  ShapedText shape(float size) const {
    ShapedText shaped;
    shaped.cells.reserve(text_.characters.size());
    shaped.line_gap =
        to_pixel(font_.line_height * scale_at(size) * component_.line_spacing) - height_at(scale_at(size));
    int style = -1;
    float scale = 0;
    float ascent = 0;
    float height = 0;
    for (const StyledCharacter character : text_.characters) {
      if (std::exchange(style, character.style) != character.style) {
        scale = scale_at(text_.styles[style].size.at(size));
        ascent = to_pixel(font_.ascent * scale);
        height = height_at(scale);
      }
      TextCell cell = to_cell(character, any_glyph(assets_, font_, character.code), scale);
      cell.advance = std::round(in_pixels(cell.advance)) / pixels_per_unit_;
      if (cell.quads > 0 && font_.source_font) cell.ink = quad_of(cell.ink, text_.styles[style]);
      if (quads_for_spaces_ && character.code != kEmptyLine) cell.quads = 1;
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
  bool quads_for_spaces_;
};

}  // namespace

std::unique_ptr<TextEngine> make_legacy_text(const Stage& stage, ElementId element, const Text& text,
                                             float pixels_per_unit) {
  return std::make_unique<LegacyText>(stage, element, text, pixels_per_unit);
}

}  // namespace drydraw::text
