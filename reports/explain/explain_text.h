#pragma once

#include <string>

#include "models/explain/explanation.h"
#include "reports/common/terminal.h"

namespace drydraw {

/// Tables and member lists are cut short unless `all` is set.
std::string explanation_text(const Explanation& explanation, const Terminal& terminal, bool all);

}  // namespace drydraw
