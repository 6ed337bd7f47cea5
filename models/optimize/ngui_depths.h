#pragma once

#include "models/edits/experiment.h"
#include "models/optimize/fewest_runs.h"
#include "models/ui/cost.h"

namespace drydraw::optimize {

struct DepthOptions {
  Effort effort = Effort::Quick;
  /// Overlapping widgets that share a depth are put in the simulated order. The game's may be another.
  bool settle_ties = false;
};

/// Better depths for one panel.
struct DepthPlan {
  /// kNoElement for widgets whose panel is not in the file.
  ElementId panel = kNoElement;
  int draw_calls_before = 0;
  int draw_calls_after = 0;
  /// No depths that keep the picture give fewer.
  int lower_bound = 0;
  /// The widgets of different materials that still share a depth, since they overlap and no file gives their order.
  int left_tied = 0;
  /// Why the new depths could change the game; empty when they cannot.
  std::string risk;
  /// The widgets that change.
  std::vector<std::pair<ElementId, int>> depths;
  Edit edit;

  bool optimal() const { return draw_calls_after == lower_bound; }
  /// "12 draw calls become 4, the fewest possible".
  std::string summary() const;
};

/// A plan for each panel whose draw calls can be lowered. `cost` is the subject's.
std::vector<DepthPlan> plan_depths(const Subject& subject, const Cost& cost, DepthOptions options);

}  // namespace drydraw::optimize
