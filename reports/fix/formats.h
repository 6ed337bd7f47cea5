#pragma once

#include "models/atlas/atlas_plan.h"
#include "models/fix/outcome.h"
#include "reports/common/json.h"
#include "reports/common/terminal.h"

// What the reports of fixes and of atlas plans share.

namespace drydraw::fix {

/// How many rows of a list are printed, and the line that stands for the others.
std::size_t shown_count(std::size_t count, bool all);
std::string rest_line(std::size_t count, bool all);

std::string screen_changes_text(const std::vector<ScreenChange>& screens, const Terminal& terminal, bool all);
Json screen_changes_json(const std::vector<ScreenChange>& screens);

/// What was fixed, what was left and why, and the totals. Long lists are cut unless `all`.
std::string fix_text(const FixOutcome& outcome, const Terminal& terminal, bool written, bool all);
std::string fix_json(const FixOutcome& outcome, bool written);
/// The end of `fix_text`: the files, the screens that got worse, and the totals.
std::string written_text(const FixOutcome& outcome, const Terminal& terminal, bool written);

std::string atlas_plan_text(const atlas::AtlasPlan& plan, const Terminal& terminal, bool all);
std::string atlas_plan_json(const atlas::AtlasPlan& plan);

/// A unified diff that `git apply` accepts.
std::string patch_text(const std::vector<FileUpdate>& changes);

}  // namespace drydraw::fix
