#pragma once

#include <span>

#include "models/ui/cost.h"
#include "models/ui/screen.h"

// Work is counted in the time that one vertex takes to batch. The ratios were measured in a WebGL player.

namespace drydraw::rebuild {

/// What a change takes by itself, before any layout or batching.
std::int64_t change_work(const Screen& screen, const Mover& mover, const Rework& rework);
/// Each layout root is rebuilt once, however many changes ask for it.
std::int64_t layout_work(const Screen& screen, std::span<const Rework> reworks);
std::int64_t batch_work(const Drawing& drawing, std::span<const OwnerRebuild> owners);
/// A RectMask2D tests its graphics on every frame, even at rest.
std::int64_t clipping_work(const Drawing& drawing);

/// How many pairs of these overlap. Each must have an area.
std::int64_t count_overlaps(std::span<const Box> boxes);

}  // namespace drydraw::rebuild
