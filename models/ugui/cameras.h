#pragma once

#include "models/ugui/canvases.h"

namespace drydraw::ugui {

/// Empties the screen-space canvases that are wholly out of their camera's view, and marks the world-space ones.
void cull_by_cameras(const Stage& stage, const Layout& layout, Canvases& canvases);

}  // namespace drydraw::ugui
