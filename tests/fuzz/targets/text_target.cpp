#include "models/text/styled_text.h"
#include "models/text/unicode.h"
#include "models/ui/builtins.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/sketch.h"

namespace drydraw {

namespace {

/// Takes one setting from each byte of a line.
class Dials {
 public:
  explicit Dials(std::string_view line) : line_(line) {}

  template <class Value>
  Value next(int choices) {
    const unsigned char byte = at_ < line_.size() ? line_[at_++] : 0;
    return static_cast<Value>(byte % choices);
  }

 private:
  std::string_view line_;
  std::size_t at_ = 0;
};

void check_styled(const text::StyledText& styled, std::size_t typed) {
  require(styled.characters.size() <= typed, "markup adds no characters");
  for (const text::StyledCharacter character : styled.characters)
    require(character.style >= 0 && character.style < std::ssize(styled.styles), "each character has a style");
}

/// Has some letters, one inline picture, and itself as a fallback.
AssetRef add_square_font(MadeUpAssets& assets, std::string_view name) {
  const AssetRef id = MadeUpAssets::ref(name);
  Font& font = assets.fonts[id] = {.id = id, .ascent = 1, .line_height = 1.5F, .material = id, .pages = {id}};
  for (const char32_t code : std::u32string_view(U"abcABC -_…中")) font.glyphs[code] = {1, kUnitSquare};
  font.symbols.push_back({":)", U'☺', {1, kUnitSquare}});
  font.fallbacks = {id};
  return id;
}

ElementId add_fitted_rect(Sketch& sketch, Vec2 size, Dials& dials) {
  const ElementId id = sketch.rect(kNoElement, {{}, size});
  if (dials.next<bool>(2)) sketch.add<ContentSizeFitter>(id).fit.fill(ContentSizeFitter::Fit::Preferred);
  return id;
}

void add_texts(Sketch& sketch, const std::string& text, Dials dials) {
  const AssetRef font = add_square_font(sketch.assets, "main");
  add_square_font(sketch.assets, "other");
  const Vec2 size{4 * dials.next<float>(128), 4 * dials.next<float>(128)};

  auto& legacy = sketch.add<Text>(add_fitted_rect(sketch, size, dials));
  legacy.text = text;
  legacy.font = kDefaultFont;
  legacy.best_fit = dials.next<bool>(2);
  legacy.overflows_horizontally = dials.next<bool>(2);

  auto& tmp = sketch.add<TmpText>(add_fitted_rect(sketch, size, dials));
  tmp.text = text;
  tmp.font = tmp.sprite_asset = font;
  tmp.auto_size = dials.next<bool>(2);
  tmp.overflow = dials.next<TmpText::Overflow>(7);
  tmp.wrapping = dials.next<TmpText::Wrapping>(4);
  tmp.style_flags = dials.next<int>(128);

  auto& label = sketch.add<NguiLabel>(sketch.object(kNoElement));
  label.text = text;
  label.size = size;
  label.true_type_font = kDefaultFont;
  if (dials.next<bool>(2)) label.font = font;
  label.overflow = dials.next<NguiLabel::Overflow>(4);
  label.effect = dials.next<NguiLabel::Effect>(4);
  label.max_lines = dials.next<int>(4);
}

}  // namespace

void fuzz_text(std::string_view input) {
  const std::string_view settings = input.substr(0, input.find('\n'));
  const std::string text(input.substr(std::min(input.size(), settings.size() + 1)));
  const std::u32string codes = text::to_code_points(text);
  check_styled(text::parse_rich_text(codes, text::Markup::Legacy, {}), codes.size());
  check_styled(text::parse_rich_text(codes, text::Markup::TextMeshPro, {}), codes.size());
  check_styled(text::parse_bb_code(codes, {}), codes.size());
  Sketch sketch;
  add_texts(sketch, text, Dials(settings));
  close_subtrees(sketch.screen);
  checked_figures(sketch.screen, sketch.assets, {});
}

std::vector<std::string> text_seeds() { return {"@@\nabc"}; }

}  // namespace drydraw
