#pragma once

#include <tuple>

#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw::ngui {

/// NGUI merges neighbours in depth order when all three are the same.
inline auto widget_key(const Mesh& mesh) { return std::tuple(mesh.material.asset, mesh.texture, mesh.shader); }

/// Appends the meshes, the draw calls and the range of a screen's NGUI to `drawing`.
void draw_ngui(const Stage& stage, const Layout& layout, Drawing& drawing);

}  // namespace drydraw::ngui
