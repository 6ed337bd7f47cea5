#pragma once

#include "models/optimize/atlas_plan.h"
#include "reports/terminal.h"

namespace drydraw {

std::string atlas_plan_text(const AtlasPlan& plan, const Terminal& terminal, bool all);
std::string atlas_plan_json(const AtlasPlan& plan);

}  // namespace drydraw
