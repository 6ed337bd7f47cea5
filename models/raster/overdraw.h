#pragma once

#include "models/ui/cost.h"

namespace drydraw {

/// `cost` must have been simulated with SimulationOptions::keep_quads.
Overdraw measure_overdraw(const Cost& cost);

}  // namespace drydraw
