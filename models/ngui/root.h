#pragma once

#include "models/ui/cost.h"
#include "models/ui/device.h"
#include "models/ui/screen.h"

namespace drydraw {

/// The space of the UIRoot on `root`, with what its camera sees.
View root_view(const Screen& screen, ElementId root, const Device& device);

}  // namespace drydraw
