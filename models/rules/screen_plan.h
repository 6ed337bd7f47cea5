#pragma once

#include "models/figures/figures.h"
#include "models/rules/check.h"

namespace drydraw {

/// A plan with the figures that it starts from.
struct ScreenPlan {
  Figures before;
  Plan plan;
};

}  // namespace drydraw
