#pragma once

#include "models/layout/rects.h"

namespace drydraw {

/// Applies what sliders, scroll bars and scroll views drive. Scroll views need resolved rects.
void drive_controls(Rects& rects, bool rects_are_resolved);

/// A slider's value as a share of its range.
float normalized_value(const Slider& slider);

}  // namespace drydraw
