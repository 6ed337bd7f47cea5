#pragma once

#include "models/order/tie_bounds.h"

namespace drydraw::order {

/// Both bounds are found by minimising: the most runs are the least of their negation.
enum class Goal { Fewest = 1, Most = -1 };

/// One way to lay a group out: its outer keys, and its runs times the goal's sign.
struct Arrangement {
  int first_key;
  int last_key;
  int cost;
};

/// The arrangements worth trying, given the sorted keys that the neighbouring layers hold.
std::vector<Arrangement> arrangements_of(const TieGroup& group, Goal goal, const std::vector<int>& keys_before,
                                         const std::vector<int>& keys_after);

}  // namespace drydraw::order
