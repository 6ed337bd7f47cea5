#pragma once

#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw {

/// The work that known movers cause on every frame. Each draw call or canvas counts once.
Rebuild measure_rebuild(const Stage& stage, const Layout& layout, const Drawing& drawing);

}  // namespace drydraw
