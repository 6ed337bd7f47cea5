#pragma once

#include <string>
#include <vector>

#include "models/rules/plan.h"
#include "reports/common/terminal.h"

namespace drydraw {

/// Each screen's steps with the running total. Only the first few screens, unless `all`.
std::string plans_text(const std::vector<ScreenPlan>& plans, const Terminal& terminal, bool all);
std::string plans_json(const std::vector<ScreenPlan>& plans, const std::vector<Problem>& problems);
/// An edits file for `whatif`.
std::string edits_file_text(const Edits& edits);

}  // namespace drydraw
