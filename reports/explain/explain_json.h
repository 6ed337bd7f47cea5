#pragma once

#include <string>
#include <vector>

#include "models/explain/explanation.h"

namespace drydraw {

std::string explanation_json(const Explanation& explanation, const std::vector<Problem>& problems);

}  // namespace drydraw
