#include <charconv>

#include "models/text/glyphs.h"
#include "models/text/tmp_glyphs.h"
#include "models/text/unicode.h"

namespace drydraw::text {

namespace {

TextStyle base_style(const TmpText& text) {
  const auto has = [&](TmpText::StyleFlag flag) { return (text.style_flags & flag) != 0; };
  TextStyle style;
  style.weight = text.font_weight;
  style.bold = has(TmpText::kBold);
  style.italic = has(TmpText::kItalic);
  style.underline = has(TmpText::kUnderline);
  style.strike = has(TmpText::kStrike);
  if (has(TmpText::kSmallCaps)) style.letter_case = TextStyle::Case::SmallCaps;
  if (has(TmpText::kLower)) style.letter_case = TextStyle::Case::Lower;
  if (has(TmpText::kUpper)) style.letter_case = TextStyle::Case::Upper;
  return style;
}

Vec2 alignment_pivot(const TmpText& text) {
  const int bits = text.combined_alignment == TmpText::kSeparateAlignment
                       ? text.horizontal_alignment | text.vertical_alignment
                       : text.combined_alignment;
  constexpr int kCentred = 0x2 | 0x20;
  constexpr int kRight = 0x4;
  constexpr int kTop = 0x100;
  constexpr int kBottom = 0x400;
  Vec2 pivot{0, 0.5F};
  if ((bits & kCentred) != 0) pivot.x = 0.5F;
  if ((bits & kRight) != 0) pivot.x = 1;
  if ((bits & kTop) != 0) pivot.y = 1;
  if ((bits & kBottom) != 0) pivot.y = 0;
  return pivot;
}

constexpr char32_t kEllipsis = 0x2026;

/// TextMeshPro rounds preferred sizes up to the next hundredth.
float rounded_up(float size) { return std::floor(size * 100 + 1) / 100; }

class TextMeshPro : public TextEngine {
 public:
  TextMeshPro(const Stage& stage, ElementId element, const TmpText& text) : assets_(stage.assets), component_(text) {
    std::u32string codes = to_code_points(text.text);
    if (text.parse_escapes && text.text.find('\\') != std::string::npos) codes = unescape_tmp_text(codes);
    text_ = parse_rich_text(codes, text.rich_text ? Markup::TextMeshPro : Markup::None, base_style(text));
    length_ = text_.characters.size();
    if (text.overflow == TmpText::Overflow::Ellipsis) text_.characters.push_back({kEllipsis, 0});
    TmpGlyphFinder finder(stage, element, text);
    primary_ = &finder.primary();
    slot_index(finder.primary_slot());
    glyphs_.reserve(text_.characters.size());
    const std::vector<StyledCharacter> typed = text_.characters;
    // Letters repeat, and the search for each is long.
    std::array<std::uint32_t, 64> earlier{};
    for (std::uint32_t at = 0; at < typed.size(); ++at) {
      const std::uint32_t twin = std::exchange(earlier[typed[at].code % earlier.size()], at);
      const bool repeats = at > 0 && typed[twin].code == typed[at].code && typed[twin].style == typed[at].style;
      if (repeats) text_.characters[at] = text_.characters[twin];
      glyphs_.push_back(repeats ? glyphs_[twin] : resolve(finder, text_.characters[at]));
    }
  }

  float preferred_width() override {
    if (length_ == 0) return 0;
    return rounded_up(break_lines(shape(largest_size(), 0), kUnlimited).size().x + positive_margin().x);
  }

  float preferred_height(float width) override {
    if (length_ == 0) return 0;
    const float inner = width - component_.margin.total().x;
    const Vec2 room{inner != 0 ? inner : kUnlimited, kUnlimited};
    return rounded_up(break_lines(shape(fitted_size(room), inner), wrap_width(room.x)).size().y + positive_margin().y);
  }

  std::vector<PlacedCell> place(const Box& rect) override {
    using Overflow = TmpText::Overflow;
    const Box frame = rect.inset(component_.margin);
    const float size = fitted_size(frame.size());
    ShapedText shaped = shape(size, frame.size().x);
    TextLines lines = break_lines(shaped, wrap_width(frame.size().x));
    const Overflow overflow = component_.overflow;
    if (overflow != Overflow::Overflow && overflow != Overflow::Masking && overflow != Overflow::ScrollRect) {
      lines.truncate(frame.size().y);
      if (!wraps()) clip_lines(shaped, lines, frame.size().x);
      if (overflow == Overflow::Ellipsis) end_with(shaped, lines, cell_at(length_, size, 0), frame.size().x);
    }
    return place_cells(shaped, lines, frame, alignment_pivot(component_));
  }

 private:
  struct Resolved {
    Glyph glyph;
    const Font* font;
    int slot;
    float scale;
    bool is_sprite;
    bool faked_bold;
  };

  Resolved resolve(TmpGlyphFinder& finder, StyledCharacter& character) {
    using Case = TextStyle::Case;
    constexpr float kSmallCapsScale = 0.8F;
    const TextStyle& style = text_.styles[character.style];
    const char32_t typed = character.code;
    if (style.letter_case != Case::AsTyped)
      character.code = style.letter_case == Case::Lower ? to_lower(typed) : to_upper(typed);
    const bool small = style.letter_case == Case::SmallCaps && character.code != typed;
    const TmpGlyph found = finder.find(character.code, style);
    const bool draws = found.glyph.ink.has_area();
    return {found.glyph,
            found.font,
            draws ? slot_index(found.slot) : 0,
            style.scale * (small ? kSmallCapsScale : 1),
            found.is_sprite,
            style.bold && !found.true_style};
  }

  int slot_index(const TextSlot& slot) {
    const auto index = static_cast<std::size_t>(std::ranges::find(slots_, slot) - slots_.begin());
    if (index == slots_.size()) {
      slots_.push_back(slot);
      const Material& material = assets_.material(slot.material.asset);
      paddings_.push_back(component_.extra_padding ? material.extra_glyph_padding : material.glyph_padding);
    }
    return static_cast<int>(index);
  }

  bool wraps() const {
    return component_.wrapping == TmpText::Wrapping::Normal ||
           component_.wrapping == TmpText::Wrapping::PreserveWhitespace;
  }
  float wrap_width(float width) const { return wraps() ? width : kUnlimited; }
  float largest_size() const { return component_.auto_size ? component_.max_size : component_.font_size; }

  Vec2 positive_margin() const {
    const Insets& margin = component_.margin;
    return {std::max(margin.left, 0.0F) + std::max(margin.right, 0.0F),
            std::max(margin.top, 0.0F) + std::max(margin.bottom, 0.0F)};
  }

  float fitted_size(Vec2 room) const {
    constexpr float kStep = 0.05F;
    if (!component_.auto_size) return component_.font_size;
    return largest_fitting(component_.min_size, component_.max_size, kStep, [&](float size) {
      const TextLines lines = break_lines(shape(size, room.x), wrap_width(room.x));
      return !lines.split_word && lines.fits(room);
    });
  }

  static float scale_of(const Font& font, float size) { return size / font.point_size * font.scale; }

  TextCell sprite_cell(StyledCharacter character, const Resolved& sprite, float size) const {
    // A sheet without face metrics is drawn as high as the font's ascent.
    const bool has_face = sprite.font->ascent > 0;
    const Font& face = has_face ? *sprite.font : *primary_;
    const float scale = scale_of(face, size);
    TextCell cell = to_cell(character, sprite.glyph,
                            has_face ? scale : scale * face.ascent / std::max(sprite.glyph.ink.size().y, 1.0F));
    cell.ascent = face.ascent * scale;
    cell.descent = face.descent * scale;
    return cell;
  }

  TextCell glyph_cell(std::size_t at, float size) const {
    const StyledCharacter character = text_.characters[at];
    const Resolved& resolved = glyphs_[at];
    const Font& font = *resolved.font;
    const float scale = scale_of(font, size) * resolved.scale;
    TextCell cell = to_cell(character, resolved.glyph, scale);

    cell.ink = cell.ink.grown(paddings_[resolved.slot] * scale / (font.typeface ? kStandInPointSize : 1));
    cell.ascent = font.ascent * scale_of(font, size);
    cell.descent = font.descent * scale_of(font, size);
    if (component_.kerning && at + 1 < length_ && glyphs_[at + 1].font == &font) {
      cell.spacing = kerning_of(font, character.code, text_.characters[at + 1].code) * scale;
    }
    return cell;
  }

  /// An underline or a strike is one run of three quads, counted where it starts.
  int decoration_quads(std::size_t at) const {
    const TextStyle& style = text_.styles[text_.characters[at].style];
    const TextStyle* before = at == 0 ? nullptr : &text_.styles[text_.characters[at - 1].style];
    const bool underline = style.underline && (before == nullptr || !before->underline);
    const bool strike = style.strike && (before == nullptr || !before->strike);
    return (underline ? 3 : 0) + (strike ? 3 : 0);
  }

  TextCell cell_at(std::size_t at, float base_size, float width) const {
    const Resolved& resolved = glyphs_[at];
    const TextStyle& style = text_.styles[text_.characters[at].style];
    const float size = style.size.at(base_size);
    TextCell cell = resolved.is_sprite ? sprite_cell(text_.characters[at], resolved, size) : glyph_cell(at, size);
    if (style.fixed_advance) cell.advance = style.fixed_advance->at(size);
    const float bold = resolved.faked_bold ? resolved.font->bold_spacing : 0;
    const float word = is_space(cell.code) ? component_.word_spacing : 0;
    if (cell.code != kInlineGap)
      cell.spacing += (resolved.font->normal_spacing + component_.character_spacing + bold + word) * (base_size / 100);
    cell.spacing += style.spacing.at(size, width);
    cell.quads = cell.quads > 0 && resolved.glyph.ink.has_area() ? 1 + decoration_quads(at) : 0;
    cell.slot = resolved.slot;
    cell.size = size * resolved.scale;
    cell.no_break = style.no_break;
    if (style.position) cell.position = style.position->at(size, width);
    const float rise = style.rise.at(size);
    cell.ink = cell.ink.moved({0, rise});
    (rise > 0 ? cell.ascent : cell.descent) += std::abs(rise);
    return cell;
  }

  LineFormat format_of(const TextStyle& style, float base_size, float width) const {
    const Paragraph& tags = style.paragraph;
    const float size = style.size.at(base_size);
    LineFormat format{tags.align, tags.margin_left.at(size, width), tags.margin_right.at(size, width),
                      tags.indent.at(size, width), tags.line_indent.at(size, width)};
    if (tags.width) format.width = tags.width->at(size, width);
    if (tags.line_height)
      format.height = tags.line_height->at(size, primary_->line_height * scale_of(*primary_, size)) +
                      component_.line_spacing * base_size / 100;
    return format;
  }

  /// `width` is what a percentage in a tag is of.
  ShapedText shape(float base_size, float width) const {
    const float percent = base_size / 100;
    if (width == kUnlimited) width = 0;
    ShapedText shaped;
    shaped.cells.reserve(length_);
    shaped.line_gap = (primary_->line_height - primary_->ascent - primary_->descent) * scale_of(*primary_, base_size) +
                      component_.line_spacing * percent;
    shaped.paragraph_gap = component_.paragraph_spacing * percent;
    for (std::size_t at = 0; at < length_; ++at) shaped.cells.push_back(cell_at(at, base_size, width));
    if (!text_.has_paragraph_tags) return shaped;
    for (const TextStyle& style : text_.styles) shaped.formats.push_back(format_of(style, base_size, width));
    return shaped;
  }

  const Assets& assets_;
  const TmpText& component_;
  const Font* primary_ = nullptr;
  /// After the `length_` of the text may come the ellipsis.
  std::vector<Resolved> glyphs_;
  std::size_t length_ = 0;
  std::vector<float> paddings_;
};

}  // namespace

std::u32string unescape_tmp_text(std::u32string_view text) {
  std::u32string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char32_t next = text[at] == '\\' && at + 1 < text.size() ? text[at + 1] : 0;
    const std::size_t simple = std::u32string_view(U"ntrv\\").find(next);
    const std::size_t width = next == 'u' ? 4 : 8;
    const std::string digits = next == 'u' || next == 'U' ? tag_text(text.substr(at + 2, width)) : "";
    std::uint32_t code = 0;
    if (simple != std::u32string_view::npos) {
      result += U"\n\t\r\v\\"[simple];
      ++at;
    } else if (digits.size() == width &&
               std::from_chars(digits.data(), digits.data() + width, code, 16).ptr == digits.data() + width) {
      result += static_cast<char32_t>(code);
      at += width + 1;
    } else {
      result += text[at];
    }
  }
  return result;
}

std::unique_ptr<TextEngine> make_tmp_text(const Stage& stage, ElementId element, const TmpText& text) {
  return std::make_unique<TextMeshPro>(stage, element, text);
}

}  // namespace drydraw::text
