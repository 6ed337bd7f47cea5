#pragma once

#include "models/ui/cost.h"

namespace drydraw::raster {

/// `cost` must have been simulated with SimulationOptions::keep_quads.
Overdraw measure_overdraw(const Cost& cost);

}  // namespace drydraw::raster
