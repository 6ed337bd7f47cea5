#pragma once

#include <optional>

#include "models/layout/rects.h"

namespace drydraw {

/// The size that the element's ContentSizeFitter wants, if it has one for this axis.
std::optional<float> fitted_size(Rects& rects, ElementId id, Axis axis);
/// Lets a ContentSizeFitter and an AspectRatioFitter size their own element.
void apply_fitters(Rects& rects, ElementId id, Axis axis);

}  // namespace drydraw
