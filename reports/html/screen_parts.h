#pragma once

#include "models/explain/explanation.h"
#include "reports/html/page.h"

namespace drydraw::html {

/// Writes a text mesh in the browser's own font, stretched to the places of the real glyphs. `parent` is in the
/// element's space with y turned down.
void add_glyph_runs(const Mesh& mesh, Tag parent);

/// The screen as one SVG element, from its real meshes in draw order. With `overlays`, it also holds what the
/// frame debugger's other views show: an outline of every mesh, and the heat map.
std::string picture_svg(const explain::Explanation& explanation, Page& page, bool overlays);

/// The screen's objects as nested lists. When `editable`, each has a tick box and says how a drag moves it.
std::string hierarchy_html(const explain::Explanation& explanation, bool editable);

}  // namespace drydraw::html
