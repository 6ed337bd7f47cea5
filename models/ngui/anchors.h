#pragma once

#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw {

/// Adds the spaces of UIRoots to `layout`, and the rects of widgets and panels once their anchors hold.
void lay_out_ngui(const Stage& stage, Layout& layout);

}  // namespace drydraw
