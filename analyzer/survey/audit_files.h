#pragma once

#include <vector>

#include "analyzer/survey/survey.h"

namespace drydraw {

/// Runs the rules that are about files and not screens. `unused` are the suppressions that matched nothing.
std::vector<Finding> audit_files(const Workspace& workspace, const Scope& scope, const Device& device,
                                 const RuleRun& run, const std::vector<const Suppression*>& unused = {});

}  // namespace drydraw
