#pragma once

#include "analyzer/survey/findings.h"
#include "models/rules/screen_plan.h"

namespace drydraw {

/// A plan for each of the named screens that has one, the most rewarding first. It leaves out the rules that the
/// configuration turns off, and what it suppresses.
std::vector<ScreenPlan> find_plans(const Workspace& workspace, const std::vector<std::string>& names);

}  // namespace drydraw
