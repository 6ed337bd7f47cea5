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

namespace drydraw {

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

}  // namespace

std::optional<std::string> lay_out_with_libraries(const std::string& dot) {
  // Graphviz keeps its state in globals.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  agseterr(AGERR);
  GVC_t* const context = layout_context();
  const std::unique_ptr<Agraph_t, int (*)(Agraph_t*)> graph(agmemread(dot.c_str()), agclose);
  return graph ? render_svg(gvRenderData, context, graph.get()) : "";
}

}  // namespace drydraw

#else

std::optional<std::string> drydraw::lay_out_with_libraries(const std::string& /*dot*/) { return std::nullopt; }

#endif
