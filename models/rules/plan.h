#pragma once

#include "models/edits/experiment.h"
#include "models/rules/finding.h"

namespace drydraw::rules {

/// The few suggestions that together save most on one screen.
struct Plan {
  struct Step {
    Finding finding;
    /// Of this step and all before it, simulated together.
    Saving total;
  };

  std::vector<Step> steps;
  Edits edits;
  Saving saving;
};

/// A plan with the figures that it starts from.
struct ScreenPlan {
  Figures before;
  Plan plan;
};

/// Chooses among `findings`, which must be this screen's. No step breaks a budget.
Plan plan_screen(const Subject& subject, const Cost& cost, const std::vector<Finding>& findings,
                 const Budgets& budgets);

}  // namespace drydraw::rules
