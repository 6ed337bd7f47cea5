#pragma once

#include "analyzer/fix/draft.h"
#include "analyzer/fix/proposals.h"

namespace drydraw {

/// Finds fixes, tries them in memory and keeps those that hold up, until none is left. Writes nothing.
FixOutcome plan_fixes(Draft draft, const FixOptions& options, const WriteGuard& guard);

}  // namespace drydraw
