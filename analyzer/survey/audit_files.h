#pragma once

#include "analyzer/survey/survey.h"

namespace drydraw::survey {

/// Runs the rules that are about files and not screens. `unused` are the suppressions that matched nothing.
std::vector<rules::Finding> audit_files(const Workspace& workspace, const Scope& scope, const Device& device,
                                        const rules::RuleRun& run,
                                        const std::vector<const config::Suppression*>& unused = {});

}  // namespace drydraw::survey
