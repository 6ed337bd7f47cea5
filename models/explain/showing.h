#pragma once

#include "models/edits/experiment.h"
#include "models/ui/cost.h"

namespace drydraw::explain {

/// What activating an inactive element sets off. `before` is the subject's drawing without it.
Rework rework_of_showing(const Subject& subject, const Drawing& before, ElementId id);

}  // namespace drydraw::explain
