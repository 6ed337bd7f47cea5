#pragma once

#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw::rebuild {

/// What the files say will change: animation clips, tweens, controls, and the user's marks.
/// With no layout, hidden objects and disabled components count too.
std::vector<Mover> find_movers(const Stage& stage, const Layout* layout);

/// The work that known movers cause on every frame. Each draw call or canvas counts once.
Rebuild measure_rebuild(const Stage& stage, const Layout& layout, const Drawing& drawing);

}  // namespace drydraw::rebuild
