#pragma once

#include <optional>

#include "reports/graphs/graph.h"

namespace drydraw::graphs {

/// One `svg` element, which can stand alone or inside a page. Nothing when this build does not link Graphviz and its
/// `dot` is not on the PATH. Called from any thread.
std::optional<std::string> graph_svg(const Graph& graph);

/// The SVG document that the `dot` program draws; nothing when it cannot be started. Throws InputError when it fails.
std::optional<std::string> lay_out_with_program(const std::string& dot);
/// The same from the Graphviz libraries; nothing in a build with DRYDRAW_GRAPHVIZ off.
std::optional<std::string> lay_out_with_libraries(const Graph& graph);

}  // namespace drydraw::graphs
