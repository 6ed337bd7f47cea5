#pragma once

#include "analyzer/fix/draft.h"
#include "analyzer/fix/proposals.h"
#include "models/atlas/atlas_plan.h"

// What `fix`, `atlas plan` and `whatif --apply` would write.

namespace drydraw::fix {

/// Finds fixes, tries them in memory and keeps those that hold up, until none is left. Writes nothing.
FixOutcome plan_fixes(Draft draft, const FixOptions& options, const writeback::WriteGuard& guard);

// The next two work out the new files and read them again, and write nothing. They throw UsageError when any part
// cannot be written, or does not give the figures that the simulation promised.

/// The edits were asked for by name, so they may break a budget; the outcome then warns of it. Unless `unsafe`, those
/// that are meant to go unnoticed must.
FixOutcome plan_experiment(Draft draft, const std::string& screen, const Edits& edits, bool unsafe,
                           const writeback::WriteGuard& guard);

/// Plans for every screen of the project, in the way that its Sprite Packer mode allows, and gives the plan the figures
/// of its files. What `guard` objects to is left out.
FixOutcome plan_atlas_files(Draft draft, const atlas::AtlasPlanOptions& options, const writeback::WriteGuard& guard,
                            atlas::AtlasPlan& plan);

}  // namespace drydraw::fix
