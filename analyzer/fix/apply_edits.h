#pragma once

#include <string>

#include "analyzer/fix/draft.h"
#include "models/atlas/atlas_plan.h"
#include "models/fix/outcome.h"

namespace drydraw {

// Both work out the new files and read them again, and write nothing. They throw UsageError when any part cannot be
// written, or does not give the figures that the simulation promised.

/// The edits were asked for by name, so they may break a budget; the outcome then warns of it.
FixOutcome plan_experiment(Draft draft, const std::string& screen, const Edits& edits, const WriteGuard& guard);
FixOutcome plan_atlas_files(Draft draft, const AtlasPlan& plan, const WriteGuard& guard);

}  // namespace drydraw
