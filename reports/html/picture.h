#pragma once

#include <string>

#include "models/explain/explanation.h"
#include "reports/html/page.h"

namespace drydraw {

/// The screen as one SVG element, from its real meshes in draw order. With `overlays`, it also holds what the
/// frame debugger's other views show: an outline of every mesh, and the heat map.
std::string picture_svg(const Explanation& explanation, Page& page, bool overlays);

}  // namespace drydraw
