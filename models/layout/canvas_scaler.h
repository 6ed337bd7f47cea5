#pragma once

#include "models/ui/cost.h"
#include "models/ui/device.h"
#include "models/ui/screen.h"

namespace drydraw {

/// The space of the root Canvas on `root`, from its render mode and its CanvasScaler.
View canvas_view(const Screen& screen, ElementId root, const Device& device);

}  // namespace drydraw
