#pragma once

#include "models/ui/cost.h"
#include "models/ui/stage.h"

// UIGrid and UITable place their children once, and the result is saved. They run again only when an edit
// adds children.

namespace drydraw::ngui {

/// The space of the UIRoot on `root`, with what its camera sees.
View root_view(const Screen& screen, ElementId root, const Device& device);

/// Adds the spaces of UIRoots to `layout`, and the rects of widgets and panels once their anchors hold.
void lay_out_ngui(const Stage& stage, Layout& layout);

void arrange_ngui_grid(Screen& screen, ElementId grid);
void arrange_ngui_table(Screen& screen, const Layout& layout, ElementId table);

/// The box, in its view's space, around the active rects and widgets at and below an element.
Box subtree_box(const Screen& screen, const Layout& layout, ElementId top);

}  // namespace drydraw::ngui
