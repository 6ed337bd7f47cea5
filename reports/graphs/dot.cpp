#include <fmt/core.h>

#include "models/text/unicode.h"
#include "reports/common/terminal.h"
#include "reports/graphs/graph.h"

namespace drydraw {

namespace {

constexpr std::size_t kLongestLabel = 44;
constexpr std::string_view kGraphStart = R"(digraph drydraw {{
  graph [rankdir=LR, bgcolor=transparent, style=rounded, nodesep=0.12, ranksep=0.35, nslimit=4, mclimit=0.3,
         color="{0}", fontcolor="{0}", {1}, label="{2}"];
  node [shape=box, style="filled,rounded", penwidth=0, height=0.3, fontcolor="#161b24", {1}];
  edge [arrowsize=0.6, color="{0}", fontcolor="{0}", {1}];
)";

/// Graphviz reads backslash escapes and HTML entities in every label.
std::string label_of(std::string_view text) {
  std::string label;
  for (const char letter : printable(text)) {
    if (letter == '\\' || letter == '"') label += '\\';
    label += letter;
    if (letter == '&') label += "amp;";
  }
  return label;
}

std::string short_label_of(std::string_view text) {
  const std::u32string codes = to_code_points(text);
  if (codes.size() <= kLongestLabel) return label_of(text);
  std::string ends;
  for (const char32_t code :
       codes.substr(0, kLongestLabel / 2) + U'\u2026' + codes.substr(codes.size() - kLongestLabel / 2))
    append_utf8(ends, code);
  return label_of(ends);
}

std::string node_statement(const Graph::Node& node, std::size_t index) {
  std::string label;
  for (const std::string& line : node.lines) label += (&line == node.lines.data() ? "" : "\\n") + short_label_of(line);
  return fmt::format("  n{} [label=\"{}\", fillcolor=\"{}\"];\n", index, label, node.color);
}

std::string cluster_statement(const Graph& graph, int cluster) {
  std::string members;
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    if (graph.nodes[index].cluster == cluster) members += fmt::format(" n{};", index);
  }
  return fmt::format("  subgraph cluster{} {{ label=\"{}\";{} }}\n", cluster, short_label_of(graph.clusters[cluster]),
                     members);
}

std::string edge_statement(const Graph::Edge& edge) {
  // An arrowhead grows with its line, until it covers the node.
  constexpr float kWidestArrow = 3;
  return fmt::format("  n{} -> n{} [penwidth={:.1f}, style={}{}{}];\n", edge.from, edge.to, edge.width,
                     edge.dashed ? "dashed" : "solid", edge.width > kWidestArrow ? ", arrowhead=none" : "",
                     edge.label.empty() ? "" : fmt::format(", label=\"{}\"", short_label_of(edge.label)));
}

}  // namespace

std::string graph_dot(const Graph& graph) {
  std::string dot = fmt::format(kGraphStart, "#8a93a3", "fontname=Helvetica, fontsize=10", label_of(graph.caption));
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) dot += node_statement(graph.nodes[index], index);
  for (int cluster = 0; cluster < std::ssize(graph.clusters); ++cluster) dot += cluster_statement(graph, cluster);
  for (const Graph::Edge& edge : graph.edges) dot += edge_statement(edge);
  return dot + "}\n";
}

}  // namespace drydraw
