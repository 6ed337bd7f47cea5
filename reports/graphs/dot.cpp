#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "models/text/unicode.h"
#include "reports/common/terminal.h"
#include "reports/graphs/graph.h"

namespace drydraw::graphs {

namespace {

constexpr std::size_t kLongestLabel = 44;

/// Graphviz reads backslash escapes and HTML entities in every label.
std::string label_of(std::string_view text) {
  std::string label;
  for (const char letter : printable(text)) {
    if (letter == '\\') label += '\\';
    label += letter;
    if (letter == '&') label += "amp;";
  }
  return label;
}

std::string short_label_of(std::string_view text) {
  const std::u32string codes = text::to_code_points(text);
  if (codes.size() <= kLongestLabel) return label_of(text);
  std::string ends;
  for (const char32_t code :
       codes.substr(0, kLongestLabel / 2) + U'\u2026' + codes.substr(codes.size() - kLongestLabel / 2))
    text::append_utf8(ends, code);
  return label_of(ends);
}

Attributes node_attributes(const Graph::Node& node) {
  std::string label;
  for (const std::string& line : node.lines) label += (&line == node.lines.data() ? "" : "\\n") + short_label_of(line);
  return {{"label", label}, {"fillcolor", std::string(node.color)}};
}

Attributes edge_attributes(const Graph::Edge& edge) {
  // An arrowhead grows with its line, until it covers the node.
  constexpr float kWidestArrow = 3;
  Attributes attributes{{"penwidth", fmt::format("{:.1f}", edge.width)}, {"style", edge.dashed ? "dashed" : "solid"}};
  if (edge.width > kWidestArrow) attributes.emplace_back("arrowhead", "none");
  if (!edge.label.empty()) attributes.emplace_back("label", short_label_of(edge.label));
  return attributes;
}

std::string statement(std::string_view subject, const Attributes& attributes) {
  std::vector<std::string> pairs;
  for (const auto& [name, value] : attributes) {
    std::string& pair = pairs.emplace_back(name + "=\"");
    for (const char letter : value) pair += letter == '"' ? std::string("\\\"") : std::string(1, letter);
    pair += '"';
  }
  return fmt::format("  {} [{}];\n", subject, fmt::join(pairs, ", "));
}

}  // namespace

GraphStyle style_of(const Graph& graph) {
  constexpr const char* kGrey = "#8a93a3";
  GraphStyle style{
      {{"rankdir", "LR"},
       {"bgcolor", "transparent"},
       {"style", "rounded"},
       {"nodesep", "0.12"},
       {"ranksep", "0.35"},
       {"nslimit", "4"},
       {"mclimit", "0.3"},
       {"color", kGrey},
       {"fontcolor", kGrey},
       {"label", label_of(graph.caption)}},
      {{"shape", "box"}, {"style", "filled,rounded"}, {"penwidth", "0"}, {"height", "0.3"}, {"fontcolor", "#161b24"}},
      {{"arrowsize", "0.6"}, {"color", kGrey}, {"fontcolor", kGrey}}};
  for (Attributes* all : {&style.graph, &style.every_node, &style.every_edge})
    all->insert(all->end(), {{"fontname", "Helvetica"}, {"fontsize", "10"}});
  for (const std::string& cluster : graph.clusters) style.clusters.push_back({{"label", short_label_of(cluster)}});
  std::ranges::transform(graph.nodes, std::back_inserter(style.nodes), node_attributes);
  std::ranges::transform(graph.edges, std::back_inserter(style.edges), edge_attributes);
  return style;
}

std::string graph_dot(const Graph& graph) {
  const GraphStyle style = style_of(graph);
  std::string dot = "digraph drydraw {\n" + statement("graph", style.graph) + statement("node", style.every_node) +
                    statement("edge", style.every_edge);
  std::vector<std::string> members(graph.clusters.size());
  for (std::size_t index = 0; index < graph.nodes.size(); ++index) {
    dot += statement(fmt::format("n{}", index), style.nodes[index]);
    if (graph.nodes[index].cluster >= 0) members[graph.nodes[index].cluster] += fmt::format(" n{};", index);
  }
  for (std::size_t index = 0; index < members.size(); ++index)
    dot +=
        statement(fmt::format("subgraph cluster{} {{{} graph", index, members[index]), style.clusters[index]) + "  }\n";
  for (std::size_t index = 0; index < graph.edges.size(); ++index)
    dot += statement(fmt::format("n{} -> n{}", graph.edges[index].from, graph.edges[index].to), style.edges[index]);
  return dot + "}\n";
}

}  // namespace drydraw::graphs
