#pragma once

#include "models/edits/experiment.h"
#include "models/rules/finding.h"
#include "models/ui/cost.h"

namespace drydraw {

Saving saving_between(const Cost& before, const Cost& after);
/// Applies edits to a copy and simulates it. Throws InputError for an edit that cannot be applied.
Saving measure_saving(const Subject& subject, const Cost& before, const Edits& edits);
/// The edits only change how loose images are imported, so that only the memory stage need be redone.
bool only_reimports(const Subject& subject, const Edits& edits);

/// A saving as one number, in draw calls, for ranking alone.
double worth(const Saving& saving);

}  // namespace drydraw
