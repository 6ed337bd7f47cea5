#pragma once

#include "models/optimize/precedence.h"

namespace drydraw::optimize {

struct BeamResult {
  Runs runs;
  /// No state was dropped, so no shorter answer exists.
  bool exhaustive = true;
};

/// Searches breadth first for few runs that draw every item. A step picks a colour and draws all that it
/// can, which is never worse than drawing less. Each level keeps the `width` states that have drawn the
/// most urgent items; `urgency` is roughly the number of runs still needed from an item on.
BeamResult beam_search(const Precedence& graph, const std::vector<double>& urgency, int width);

}  // namespace drydraw::optimize
