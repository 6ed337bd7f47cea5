#pragma once

#include <vector>

#include "analyzer/history/commits.h"
#include "analyzer/history/history.h"
#include "analyzer/workspace/workspace.h"
#include "models/weekly/overview.h"

namespace drydraw {

/// The snapshot of the files on disk, dated as `commit`, with its history and its budgets.
Overview start_overview(const Workspace& workspace, const DatedCommit& commit, History history);
/// Runs the rules over the named screens, and keeps their savings. Returns every finding, by screen.
std::map<std::string, std::vector<Finding>> add_savings(Overview& overview, const Workspace& workspace,
                                                        const std::vector<std::string>& names);
/// A column for each further device that was chosen; when only one was, for each of its platform.
void add_other_devices(Overview& overview, const Workspace& workspace);

}  // namespace drydraw
