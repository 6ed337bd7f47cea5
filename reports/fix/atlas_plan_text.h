#pragma once

#include "models/atlas/atlas_plan.h"
#include "reports/common/terminal.h"

namespace drydraw {

std::string atlas_plan_text(const AtlasPlan& plan, const Terminal& terminal, bool all);
std::string atlas_plan_json(const AtlasPlan& plan);

}  // namespace drydraw
