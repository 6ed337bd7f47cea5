#pragma once

#include "models/rules/plan.h"
#include "models/whatif/comparison.h"
#include "reports/common/terminal.h"

namespace drydraw::whatif {

/// One or more experiments on one screen, side by side.
std::string comparison_text(const std::vector<Comparison>& comparisons, const Terminal& terminal);
std::string comparison_markdown(const std::vector<Comparison>& comparisons);
/// `before` and `after` are the first experiment's; `experiments` has them all.
std::string comparison_json(const std::vector<Comparison>& comparisons);

/// Each screen's steps with the running total. Only the first few screens, unless `all`.
std::string plans_text(const std::vector<rules::ScreenPlan>& plans, const Terminal& terminal, bool all);
std::string plans_json(const std::vector<rules::ScreenPlan>& plans, const std::vector<Problem>& problems);
/// An edits file for `whatif`.
std::string edits_file_text(const Edits& edits);

}  // namespace drydraw::whatif
