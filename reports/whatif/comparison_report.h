#pragma once

#include <string>
#include <vector>

#include "models/whatif/comparison.h"
#include "reports/common/terminal.h"

namespace drydraw {

/// One or more experiments on one screen, side by side.
std::string comparison_text(const std::vector<Comparison>& comparisons, const Terminal& terminal);
std::string comparison_markdown(const std::vector<Comparison>& comparisons);
/// `before` and `after` are the first experiment's; `experiments` has them all.
std::string comparison_json(const std::vector<Comparison>& comparisons);

}  // namespace drydraw
