#pragma once

#include <string>

#include "models/figures/figures.h"
#include "models/raster/overdraw.h"
#include "models/rules/check.h"

// Judges a budget's finding by the screen's figures before and after a change.

namespace drydraw {

enum class Metric { DrawCalls, TextureBytes, GameObjects, Vertices, RebuildVertices, Overdraw };

/// Nothing for a rule that is not a budget.
std::optional<Metric> budget_metric(std::string_view rule);

enum class Growth { None, Likely, Certain };

/// Draw calls certainly grew when their minimum did. Memory is compared only where both sides are known.
Growth growth_of(Metric metric, const Figures& before, const Figures& after);

/// "18 -> 31 draw calls (budget 25); textures 6.0 MiB -> 10.0 MiB".
std::string describe_regression(Metric metric, const Figures& before, const Figures& after, const Budgets& budgets);
/// How much of the metric a suggestion saves.
std::int64_t metric_gain(Metric metric, const Saving& saving);
/// "18 draw calls, 6.0 MiB": what is left of the figures that the saving changes.
std::string describe_outcome(const Figures& figures, const Saving& saving);

}  // namespace drydraw
