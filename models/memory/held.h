#pragma once

#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw::memory {

/// Every texture that a screen keeps loaded, found by following its references, with the shortest
/// chain to each.
Memory measure_memory(const Stage& stage, const Layout& layout, const Drawing& drawing);

/// The assets between the holding element and a texture, nearest first.
std::vector<const Holdings*> chain_of(const Memory& memory, const HeldTexture& texture);

}  // namespace drydraw::memory
