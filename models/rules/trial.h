#pragma once

#include "models/edits/experiment.h"
#include "models/figures/figures.h"

namespace drydraw::rules {

/// The figures after edits that only change how loose images are imported, for which no simulation is needed. Nothing
/// for any others.
std::optional<Figures> figures_after_reimport(const Subject& subject, const Figures& before, const Edits& edits);
/// Applies edits to a copy and measures it. Both throw InputError for an edit that cannot be applied.
Figures figures_after(const Subject& subject, const Figures& before, const Edits& edits);

}  // namespace drydraw::rules
