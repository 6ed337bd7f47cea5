#include "models/text/text_engine.h"

namespace drydraw::text {

TextEngine* TextEngines::of(ElementId element, const Graphic& graphic, const View& view) {
  std::unique_ptr<TextEngine>& engine = engines_[element];
  if (engine) return engine.get();
  if (const auto* text = graphic.as<Text>()) engine = make_legacy_text(stage_, element, *text, view.pixels_per_unit);
  if (const auto* text = graphic.as<TmpText>()) engine = make_tmp_text(stage_, element, *text);
  return engine.get();
}

}  // namespace drydraw::text
