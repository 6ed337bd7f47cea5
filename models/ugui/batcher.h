#pragma once

#include "models/text/text_engine.h"
#include "models/ui/cost.h"

namespace drydraw {

/// Adds the meshes, the draw calls and the range of a screen's uGUI to `drawing`, which must be empty.
void draw_ugui(const Stage& stage, const Layout& layout, TextEngines& texts, Drawing& drawing);

}  // namespace drydraw
