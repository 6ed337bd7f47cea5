#pragma once

#include "models/optimize/precedence.h"

namespace drydraw::optimize {

/// How hard an optimiser searches. It is counted in steps, never in time, so that results repeat.
enum class Effort { Quick, Thorough };

struct RunOrder {
  Runs runs;
  /// No order has fewer runs. It equals their number when the order is known to be optimal.
  int lower_bound = 0;
};

/// Orders the items in as few runs of one colour as it can. The problem is NP-hard: it contains the
/// shortest common supersequence.
RunOrder fewest_runs(const Precedence& graph, Effort effort);

}  // namespace drydraw::optimize
