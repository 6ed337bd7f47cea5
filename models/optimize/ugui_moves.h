#pragma once

#include "models/edits/experiment.h"
#include "models/ui/cost.h"

namespace drydraw::optimize {

/// Changes that let uGUI sort more graphics into one batch.
enum class UguiMove {
  /// Moves a graphic by a few units, off a neighbour that it only grazes.
  ClearOverlap,
  /// Moves a nested canvas to the start or the end of its siblings, where it cuts no batch in two.
  CrossCanvas,
  /// Lifts graphics to the layer of those they could batch with.
  Spacer,
};

struct UguiImprovement {
  Edits edits;
  /// The objects that the edits change.
  std::vector<ElementId> elements;
};

/// Tries the moves that the screen's broken batches point to, and keeps each one that lowers the draw calls
/// further. Runs at most `simulations` simulations.
UguiImprovement improve_batches(const Subject& subject, const Cost& cost, UguiMove move, int simulations);

}  // namespace drydraw::optimize
