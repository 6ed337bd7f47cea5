#pragma once

#include "models/explain/explanation.h"
#include "reports/common/table.h"
// The tables that the text and the page share. Past `most` rows, one last row stands for the rest.

namespace drydraw {

Table owners_table(const Explanation& explanation);
Table movers_table(const Explanation& explanation, const std::vector<MoverCost>& movers, std::size_t most);
/// Its rows sum to its last, the total.
Table memory_table(const Explanation& explanation, std::size_t most);
Table overdraw_table(const Explanation& explanation, std::size_t most);

}  // namespace drydraw
