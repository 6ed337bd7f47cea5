#pragma once

#include "models/layout/rects.h"

namespace drydraw::layout {

/// Unity's LayoutUtility: each size comes from the components of highest priority that set it.
LayoutInput layout_input(Rects& rects, ElementId id, Axis axis);

/// Canvas units for each pixel of an Image's sprite.
float units_per_pixel(const Sprite& sprite, const View& view);

/// The size that the element's ContentSizeFitter wants, if it has one for this axis.
std::optional<float> fitted_size(Rects& rects, ElementId id, Axis axis);
/// Lets a ContentSizeFitter and an AspectRatioFitter size their own element.
void apply_fitters(Rects& rects, ElementId id, Axis axis);

}  // namespace drydraw::layout
