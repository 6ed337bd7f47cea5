#pragma once

#include "models/layout/rects.h"

namespace drydraw::layout {

/// The space of the root Canvas on `root`, from its render mode and its CanvasScaler.
View canvas_view(const Screen& screen, ElementId root, const Device& device);

/// Applies what sliders, scroll bars and scroll views drive. Scroll views need resolved rects.
void drive_controls(Rects& rects, bool rects_are_resolved);

/// A slider's value as a share of its range.
float normalized_value(const Slider& slider);

/// Where every element is once uGUI's layout has settled. NGUI's anchors are applied afterwards.
Layout lay_out(const Stage& stage, text::TextEngines& texts);

/// The graphics of this top-level object rely on a Canvas that is not in the file.
bool needs_host_canvas(const Screen& screen, ElementId top);

}  // namespace drydraw::layout
