#pragma once

#include "analyzer/changes/changed_project.h"
#include "models/lint/result.h"

namespace drydraw {

/// What a change makes new or worse, in the screens at or below `paths`; in all when there are none.
LintResult lint_change(const ChangedProject& project, const std::vector<std::string>& paths);
/// For a merge: keeps only what is also new or worse against another parent, whose debt is old debt too.
void keep_common_findings(LintResult& result, const LintResult& against_other_parent);

}  // namespace drydraw
