#pragma once

#include <map>

#include "models/ui/cost.h"
#include "models/ui/device.h"
#include "models/ui/screen.h"

namespace drydraw::optimize {

/// Everywhere that an NGUI widget can ever be, as far as files tell.
struct WidgetExtent {
  ElementId element = kNoElement;
  /// The nearest object, at or above it, that can move within the panel; otherwise the panel.
  ElementId frame = kNoElement;
  /// In the frame's space: what it can draw on, and the colliders whose click order it decides.
  Box drawn = Box::none();
  Box clicked = Box::none();
  /// Set for a label that draws its symbols at a depth of their own.
  std::optional<int> symbol_depth;
};

bool clicks_meet(const WidgetExtent& a, const WidgetExtent& b);
/// Whether the order of two widgets of one panel can ever show, in the picture or in a click.
bool order_matters(const WidgetExtent& a, const WidgetExtent& b);

/// The widgets of each panel in hierarchy order, inactive and hidden ones too. Those without a panel are under
/// kNoElement.
std::map<ElementId, std::vector<WidgetExtent>> widget_extents(const Screen& screen, const Assets& assets,
                                                              const Device& device);

}  // namespace drydraw::optimize
