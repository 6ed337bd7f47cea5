#pragma once

#include "analyzer/workspace/workspace.h"
#include "models/whatif/comparison.h"

namespace drydraw {

/// Tries edits on one screen, and those that change assets on every other screen too. Throws InputError for
/// an edit that cannot be applied.
Comparison run_experiment(const Workspace& workspace, const LoadedScreen& loaded, const Edits& edits);

}  // namespace drydraw
