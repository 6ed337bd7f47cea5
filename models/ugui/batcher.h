#pragma once

#include "models/text/text_engine.h"

namespace drydraw::ugui {

/// Adds the meshes, the draw calls and the range of a screen's uGUI to `drawing`, which must be empty.
/// The range is narrowed only for a guess below `calls_to_beat`.
void draw_ugui(const Stage& stage, const Layout& layout, text::TextEngines& texts, int calls_to_beat, Drawing& drawing);

}  // namespace drydraw::ugui
