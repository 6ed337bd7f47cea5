#include "analyzer/graphs/graph_layout.h"
#include "reports/html/template.h"

#ifdef DRYDRAW_GRAPHVIZ

#include <gvc.h>

#include <array>
#include <memory>
#include <mutex>

// Linked in rather than looked up: the default set of plug-ins loads Pango and scans the machine's fonts,
// which is slow and makes the layout differ between machines.
extern "C" {
extern gvplugin_library_t gvplugin_core_LTX_library;
extern gvplugin_library_t gvplugin_dot_layout_LTX_library;
}

namespace drydraw::graphs {

namespace {

GVC_t* layout_context() {
  static const std::array<lt_symlist_t, 3> kPlugins{
      {{"gvplugin_core_LTX_library", &gvplugin_core_LTX_library},
       {"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library},
       {nullptr, nullptr}}};
  static GVC_t* const kContext = gvContextPlugins(kPlugins.data(), 0);
  return kContext;
}

/// The type of gvRenderData's length differs between releases.
template <class Length>
std::string render_svg(int (*render)(GVC_t*, Agraph_t*, const char*, char**, Length*), GVC_t* context,
                       Agraph_t* graph) {
  char* data = nullptr;
  Length length = 0;
  if (gvLayout(context, graph, "dot") == 0) render(context, graph, "svg", &data, &length);
  std::string svg = data == nullptr ? "" : std::string(data, length);
  gvFreeRenderData(data);
  gvFreeLayout(context, graph);
  return svg;
}

// Older releases take names as `char*`, so these pass copies.
void set_defaults(Agraph_t* graph, int kind, const Attributes& attributes) {
  for (const auto& [name, value] : attributes) agattr(graph, kind, std::string(name).data(), std::string(value).data());
}

void set_attributes(void* object, const Attributes& attributes) {
  std::string none;
  for (const auto& [name, value] : attributes)
    agsafeset(object, std::string(name).data(), std::string(value).data(), none.data());
}

void build_graph(const Graph& graph, Agraph_t* root) {
  const GraphStyle style = style_of(graph);
  set_defaults(root, AGRAPH, style.graph);
  set_defaults(root, AGNODE, style.every_node);
  set_defaults(root, AGEDGE, style.every_edge);
  std::vector<Agraph_t*> clusters;
  std::vector<Agnode_t*> nodes;
  for (const Attributes& cluster : style.clusters) {
    clusters.push_back(agsubg(root, ("cluster" + std::to_string(clusters.size())).data(), 1));
    set_attributes(clusters.back(), cluster);
  }
  for (const Graph::Node& node : graph.nodes) {
    nodes.push_back(
        agnode(node.cluster < 0 ? root : clusters[node.cluster], ("n" + std::to_string(nodes.size())).data(), 1));
    set_attributes(nodes.back(), style.nodes[nodes.size() - 1]);
  }
  for (std::size_t index = 0; index < graph.edges.size(); ++index)
    set_attributes(agedge(root, nodes[graph.edges[index].from], nodes[graph.edges[index].to], nullptr, 1),
                   style.edges[index]);
}

}  // namespace

std::optional<std::string> lay_out_with_libraries(const Graph& graph) {
  // Graphviz keeps its state in globals.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  agseterr(AGERR);
  GVC_t* const context = layout_context();
  const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> root(agopen(std::string("drydraw").data(), Agdirected, nullptr),
                                                           agclose);
  build_graph(graph, root.get());
  return render_svg(gvRenderData, context, root.get());
}

}  // namespace drydraw::graphs

#else

std::optional<std::string> drydraw::graphs::lay_out_with_libraries(const Graph& /*graph*/) { return std::nullopt; }

#endif
