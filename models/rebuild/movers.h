#pragma once

#include <vector>

#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw {

/// What the files say will change: animation clips, tweens, controls, and the user's marks.
std::vector<Mover> find_movers(const Stage& stage, const Layout& layout);

}  // namespace drydraw
