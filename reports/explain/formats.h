#pragma once

#include "models/explain/explanation.h"
#include "reports/common/table.h"

// The tables that the text and the page share. Past `most` rows, one last row stands for the rest.

namespace drydraw::explain {

Table owners_table(const Explanation& explanation);
Table movers_table(const Explanation& explanation, const std::vector<MoverCost>& movers, std::size_t most);
/// Its rows sum to its last, the total.
Table memory_table(const Explanation& explanation, std::size_t most);
Table overdraw_table(const Explanation& explanation, std::size_t most);

/// Tables and member lists are cut short unless `all` is set.
std::string explanation_text(const Explanation& explanation, const Terminal& terminal, bool all);

std::string explanation_json(const Explanation& explanation, const std::vector<Problem>& problems);

}  // namespace drydraw::explain
