#pragma once

#include "analyzer/lint/baseline.h"
#include "analyzer/survey/survey.h"

namespace drydraw {

/// Every finding that is neither suppressed nor in the baseline. Unused suppressions and stale entries are
/// known only when the scope is the whole project.
LintResult lint_state(const Workspace& workspace, const SurveyScope& scope, bool use_baseline);
/// Some files, and the screens that they reach.
SurveyScope scope_reached_by(const Workspace& workspace, const std::vector<std::string>& files);
/// The project's baseline, with today's findings in place of those of the workspace's devices. With a part
/// of the project as the scope, no entry is dropped.
Baseline updated_baseline(const Workspace& workspace, const SurveyScope& scope);

}  // namespace drydraw
