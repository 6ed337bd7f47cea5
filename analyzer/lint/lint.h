#pragma once

#include "analyzer/changes/changed_project.h"
#include "analyzer/lint/baseline.h"
#include "analyzer/survey/survey.h"

namespace drydraw::lint {

/// Every finding that is neither suppressed nor in the baseline. Unused suppressions and stale entries are
/// known only when the scope is the whole project.
LintResult lint_state(const Workspace& workspace, const survey::Scope& scope, bool use_baseline);
/// The project's baseline, with today's findings in place of those of the workspace's devices. With a part
/// of the project as the scope, no entry is dropped.
Baseline updated_baseline(const Workspace& workspace, const survey::Scope& scope);

/// What plain `lint` makes of a survey, for other commands to show.
struct Judgement {
  Verdicts verdicts;
  std::vector<rules::Finding> errors;
};

/// The survey is of the workspace's first device, and ran the budgets' rules at least.
Judgement judge(const Workspace& workspace, const survey::Survey& survey);

/// What a change makes new or worse, in the screens at or below `paths`; in all when there are none.
LintResult lint_change(const changes::ChangedProject& project, const std::vector<std::string>& paths);
/// For a merge: keeps only what is also new or worse against another parent, whose debt is old debt too.
void keep_common_findings(LintResult& result, const LintResult& against_other_parent);

/// Takes the findings of one device. Merges those of one cause, and gives each its fingerprint.
void add_findings(LintResult& result, const std::vector<LintFinding>& findings);
/// Tells the workspace's devices apart: the name, with the resolution when several are checked.
std::string device_key(const Workspace& workspace, const Device& device);
/// The same when the workspace has several devices, and otherwise nothing.
std::string device_label(const Workspace& workspace, const Device& device);

}  // namespace drydraw::lint
