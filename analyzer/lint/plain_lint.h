#pragma once

#include <vector>

#include "analyzer/lint/baseline.h"
#include "analyzer/survey/survey.h"
#include "analyzer/workspace/workspace.h"

namespace drydraw {

/// Every finding that is neither suppressed nor in the baseline. Unused suppressions and stale entries are
/// known only when the scope is the whole project.
LintResult lint_state(const Workspace& workspace, const Scope& scope, bool use_baseline);
/// The project's baseline, with today's findings in place of those of the workspace's devices. With a part
/// of the project as the scope, no entry is dropped.
Baseline updated_baseline(const Workspace& workspace, const Scope& scope);

/// What plain `lint` makes of a survey, for other commands to show.
struct Judgement {
  Verdicts verdicts;
  std::vector<Finding> errors;
};

/// The survey is of the workspace's first device, and ran the budgets' rules at least.
Judgement judge(const Workspace& workspace, const Survey& survey);

}  // namespace drydraw
