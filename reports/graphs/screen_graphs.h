#pragma once

#include "models/explain/explanation.h"
#include "reports/graphs/graph.h"
// Each graph stays small whatever the screen, because Graphviz's time grows much faster than a graph does.

namespace drydraw::graphs {

/// Meshes by layer, joined by the overlaps that lift them; for NGUI, draw calls in depth order.
Graph layers_graph(const explain::Explanation& explanation);
/// Each mover, what it dirties, and the bystanders.
Graph rebuild_graph(const explain::Explanation& explanation);
/// The screen, its prefabs, their atlases and textures, weighted by bytes.
Graph memory_graph(const explain::Explanation& explanation);

}  // namespace drydraw::graphs
