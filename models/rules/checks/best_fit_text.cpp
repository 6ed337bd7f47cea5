#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

void check_best_fit(Inspection& inspection) {
  constexpr std::size_t kLeastTexts = 5;
  const ElementIds ids = inspection.own([&](ElementId id) {
    const auto* text = inspection.screen[id].find_enabled<Text>();
    return text != nullptr && text->best_fit && text->min_size < text->max_size &&
           (!text->font || inspection.assets.font(text->font).source_font);
  });
  if (ids.size() < kLeastTexts) return;
  inspection.report(
      inspection.at_screen(ids.front()),
      {fmt::format(
          "{} use Best Fit, which fills the font's texture with many sizes; keep it only where a translation needs it.",
          inspection.names(ids))},
      std::ssize(ids));
}

}  // namespace

Rule best_fit_text_rule() {
  return {.id = "best-fit-text",
          .level = Level::Advice,
          .summary = "Five or more legacy Texts in a file use Best Fit.",
          .why = "Each is laid out at several sizes, and each size it settles on adds glyphs to the font's texture.",
          .remedy = "Set a fixed size.",
          .limits = "TextMeshPro's Auto Size and bitmap fonts add no glyphs and are left alone.",
          .check = check_best_fit};
}

}  // namespace drydraw::rules
