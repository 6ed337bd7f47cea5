#pragma once

#include <functional>

#include "models/optimize/widget_extents.h"

// Which of two NGUI widgets is in front: the one in the deeper panel, and within a panel the one of greater depth.

namespace drydraw::optimize {

/// At one depth, NGUI draws a widget that has a material before one that has none. It leaves every other order to
/// instance ids, and no material decides a click.
bool is_drawn_first(const Screen& screen, const WidgetExtent& a, AssetRef material_of_a, const WidgetExtent& b);

/// A widget of one panel that its new depth takes to the other side of a label's symbols; kNoElement when none does.
ElementId passes_symbols(const Screen& screen, const std::vector<WidgetExtent>& widgets,
                         const std::function<int(ElementId)>& new_depth);

/// Two widgets of `before` whose order can show, in the picture or in a click, and is not sure to be the same in
/// `after`, which has other depths or panels.
std::optional<std::pair<ElementId, ElementId>> find_lost_order(const Screen& before, const Screen& after,
                                                               const Assets& assets, const Device& device,
                                                               bool ties_may_settle);

}  // namespace drydraw::optimize
