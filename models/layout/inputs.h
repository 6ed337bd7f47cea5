#pragma once

#include "models/layout/rects.h"

namespace drydraw {

/// Unity's LayoutUtility: each size comes from the components of highest priority that set it.
LayoutInput layout_input(Rects& rects, ElementId id, Axis axis);

/// Canvas units for each pixel of an Image's sprite.
float units_per_pixel(const Sprite& sprite, const View& view);

}  // namespace drydraw
