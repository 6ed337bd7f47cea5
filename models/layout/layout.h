#pragma once

#include "models/text/text_engine.h"
#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw {

/// Where every element is once uGUI's layout has settled. NGUI's anchors are applied afterwards.
Layout lay_out(const Stage& stage, TextEngines& texts);

/// The graphics of this top-level object rely on a Canvas that is not in the file.
bool needs_host_canvas(const Screen& screen, ElementId top);

}  // namespace drydraw
