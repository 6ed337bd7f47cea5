#pragma once

#include "models/ngui/widget_mesh.h"

namespace drydraw::ngui {

struct PanelList {
  /// kNoElement for the stand-in that hosts widgets without a panel.
  ElementId element = kNoElement;
  /// The widgets that draw, in hierarchy order, with boxes in their view's space.
  std::vector<WidgetMesh> widgets;
};

/// The enabled panels, back to front.
std::vector<PanelList> collect_panels(const Stage& stage, const Layout& layout);

}  // namespace drydraw::ngui
