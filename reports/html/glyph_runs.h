#pragma once

#include "models/ui/cost.h"
#include "reports/html/markup.h"

namespace drydraw {

/// Writes a text mesh in the browser's own font, stretched to the places of the real glyphs. `parent` is in the
/// element's space with y turned down.
void add_glyph_runs(const Mesh& mesh, Tag parent);

}  // namespace drydraw
