#pragma once

#include "analyzer/cli/command.h"
#include "analyzer/fix/apply_edits.h"

namespace drydraw {

/// Works out changes to a project, and writes none of them.
using Planner = std::function<FixOutcome(Draft, const WriteGuard&)>;

/// Writes what `planner` comes up with, all or nothing, unless `dry`. Files that are read-only, or that change
/// meanwhile, are kept from it by its guard.
FixOutcome write_back(Invocation& run, bool dry, const Planner& planner);
/// The changes as a patch for the repository that holds the project.
std::string patch_of(Invocation& run, const FixOutcome& outcome);

}  // namespace drydraw
