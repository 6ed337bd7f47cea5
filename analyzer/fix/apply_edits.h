#pragma once

#include "analyzer/fix/draft.h"
#include "analyzer/fix/survey.h"
#include "models/atlas/atlas_plan.h"

namespace drydraw {

// Both work out the new files and read them again, and write nothing. They throw UsageError when any part cannot be
// written, or does not give the figures that the simulation promised.

FixOutcome plan_experiment(const Draft& draft, const std::string& screen, const Edits& edits, const WriteGuard& guard);
FixOutcome plan_atlas_files(const Draft& draft, const AtlasPlan& plan, const WriteGuard& guard);

}  // namespace drydraw
