#pragma once

#include "models/ui/cost.h"
#include "models/ui/ngui_components.h"
#include "models/ui/stage.h"

namespace drydraw::ngui {

struct WidgetMesh {
  /// Its box is still in the widget's own space.
  Mesh mesh;
  /// A missing asset or a custom script decides whether it is drawn at all.
  bool doubtful = false;
};

/// The widget's batch key and geometry. It has no vertices when it draws nothing.
WidgetMesh build_widget(const Stage& stage, ElementId id, const NguiWidget& widget, const Box& rect);
/// The saved size, except for labels that grow with their text.
Vec2 natural_size(const Stage& stage, ElementId id, const NguiWidget& widget);
/// In the panel's own space, before anchors.
Box clip_area(const NguiPanel& panel);

}  // namespace drydraw::ngui
