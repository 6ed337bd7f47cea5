#include "reports/graphs/graph.h"

#ifdef DRYDRAW_GRAPHVIZ

#include <fmt/format.h>
#include <gvc.h>
#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>
#include <sstream>
#include <stdexcept>

#include "models/text/unicode.h"
#include "reports/terminal.h"

// Linked in rather than looked up: the default set of plug-ins loads Pango and scans the machine's fonts,
// which is slow and makes the layout differ between machines.
extern "C" {
extern gvplugin_library_t gvplugin_core_LTX_library;
extern gvplugin_library_t gvplugin_dot_layout_LTX_library;
}

namespace drydraw {

namespace {

constexpr std::size_t kLongestLabel = 44;
constexpr const char* kLineColor = "#8a93a3";

/// Graphviz keeps its state in globals.
std::mutex graphviz_mutex;

/// Graphviz reads backslash escapes and HTML entities in every label.
std::string label_of(std::string_view text) {
  std::string label;
  for (const char letter : printable(text)) {
    label.append(letter == '\\' ? 2 : 1, letter);
    if (letter == '&') label += "amp;";
  }
  return label;
}

std::string short_label_of(std::string_view text) {
  const std::u32string codes = to_code_points(text);
  if (codes.size() <= kLongestLabel) return label_of(text);
  std::string ends;
  for (const char32_t code : codes.substr(0, kLongestLabel / 2) + U'…' + codes.substr(codes.size() - kLongestLabel / 2))
    append_utf8(ends, code);
  return label_of(ends);
}

/// A Graph in cgraph's form.
class Cgraph {
 public:
  explicit Cgraph(const Graph& graph) {
    output_.putstr = [](void* text, const char* part) {
      static_cast<std::string*>(text)->append(part);
      return 0;
    };
    output_.flush = [](void*) { return 0; };
    discipline_.io = &output_;
    root_ = agopen(std::string("drydraw").data(), Agdirected, &discipline_);
    defaults(AGRAPH, {{"rankdir", "LR"},
                      {"bgcolor", "transparent"},
                      {"color", kLineColor},
                      {"style", "rounded"},
                      {"nodesep", "0.12"},
                      {"ranksep", "0.35"},
                      {"fontcolor", kLineColor},
                      {"label", label_of(graph.caption)},
                      {"nslimit", "4"},
                      {"mclimit", "0.3"}});
    defaults(AGNODE, {{"shape", "box"},
                      {"style", "filled,rounded"},
                      {"penwidth", "0"},
                      {"height", "0.3"},
                      {"fontcolor", "#161b24"}});
    defaults(AGEDGE, {{"color", kLineColor}, {"fontcolor", kLineColor}, {"arrowsize", "0.6"}});
    std::vector<Agraph_t*> clusters;
    for (const std::string& title : graph.clusters) {
      clusters.push_back(agsubg(root_, fmt::format("cluster{}", clusters.size()).data(), 1));
      set(clusters.back(), {{"label", short_label_of(title)}});
    }
    std::vector<Agnode_t*> nodes;
    for (const Graph::Node& node : graph.nodes) {
      std::vector<std::string> lines;
      std::ranges::transform(node.lines, std::back_inserter(lines), short_label_of);
      nodes.push_back(
          agnode(node.cluster < 0 ? root_ : clusters[node.cluster], fmt::format("n{}", nodes.size()).data(), 1));
      set(nodes.back(),
          {{"label", fmt::format("{}", fmt::join(lines, "\\n"))}, {"fillcolor", std::string(node.color)}});
    }
    for (const Graph::Edge& edge : graph.edges) {
      Agedge_t* made = agedge(root_, nodes[edge.from], nodes[edge.to], nullptr, 1);
      set(made, {{"penwidth", fmt::format("{:.1f}", edge.width)}, {"style", edge.dashed ? "dashed" : "solid"}});
      if (!edge.label.empty()) set(made, {{"label", short_label_of(edge.label)}});
    }
  }

  Cgraph(const Cgraph&) = delete;
  Cgraph& operator=(const Cgraph&) = delete;
  ~Cgraph() { agclose(root_); }

  Agraph_t* root() const { return root_; }

 private:
  using Settings = std::vector<std::pair<std::string, std::string>>;

  void defaults(int kind, Settings settings) {
    settings.insert(settings.end(), {{"fontname", "Helvetica"}, {"fontsize", "10"}});
    for (auto& [name, value] : settings) agattr(root_, kind, name.data(), value.data());
  }

  // NOLINTNEXTLINE(performance-unnecessary-value-param): cgraph takes its strings as `char*`.
  static void set(void* object, Settings settings) {
    for (auto& [name, value] : settings) agsafeset(object, name.data(), value.data(), std::string().data());
  }

  Agiodisc_t output_ = AgIoDisc;
  Agdisc_t discipline_ = AgDefaultDisc;
  Agraph_t* root_ = nullptr;
};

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
std::string render_svg(int (*render)(GVC_t*, Agraph_t*, const char*, char**, Length*), Agraph_t* graph) {
  char* data = nullptr;
  Length length = 0;
  if (gvLayout(layout_context(), graph, "dot") == 0) render(layout_context(), graph, "svg", &data, &length);
  std::string svg = data == nullptr ? "" : std::string(data, length);
  gvFreeRenderData(data);
  gvFreeLayout(layout_context(), graph);
  return svg;
}

/// Drops the ids, which would clash in a page with several graphs, and the tooltips, which only repeat them.
void strip_names(pugi::xml_node node) {
  node.remove_attribute("id");
  node.remove_child("title");
  for (const pugi::xml_node child : node.children("g")) strip_names(child);
}

}  // namespace

bool has_graphviz() { return true; }

std::string graph_dot(const Graph& graph) {
  const std::lock_guard lock(graphviz_mutex);
  std::string text;
  agwrite(Cgraph(graph).root(), &text);
  return text;
}

std::string graph_svg(const Graph& graph) {
  std::unique_lock lock(graphviz_mutex);
  agseterr(AGERR);
  const std::string svg = render_svg(gvRenderData, Cgraph(graph).root());
  lock.unlock();
  pugi::xml_document document;
  if (!document.load_string(svg.c_str())) throw std::runtime_error("Graphviz could not lay out a graph");
  strip_names(document.document_element());
  std::ostringstream text;
  document.document_element().print(text, "", pugi::format_raw);
  return text.str() + '\n';
}

}  // namespace drydraw

#else

namespace drydraw {

bool has_graphviz() { return false; }
std::string graph_dot(const Graph& /*graph*/) { return {}; }
std::string graph_svg(const Graph& /*graph*/) { return {}; }

}  // namespace drydraw

#endif
