#pragma once

#include "models/text/lines.h"
#include "models/text/styled_text.h"
#include "models/ui/stage.h"

namespace drydraw::text {

/// From the font's table, or for a dynamic font from its font file. Fallback fonts are not searched.
std::optional<Glyph> find_glyph(const Assets& assets, const Font& font, char32_t code);
/// For fonts that Unity renders at run time, where the system supplies what the font and its fallbacks lack.
Glyph any_glyph(const Assets& assets, const Font& font, char32_t code);
float kerning_of(const Font& font, char32_t left, char32_t right);

/// The font to measure with: `font`, or the default one, with a note, when its metrics are unknown.
const Font& measurable(const Stage& stage, ElementId element, const Font& font);

TextStyle to_style(FontStyle style);
/// A cell for a glyph that is drawn at `scale` times its font's units.
TextCell to_cell(StyledCharacter character, const Glyph& glyph, float scale);

}  // namespace drydraw::text
