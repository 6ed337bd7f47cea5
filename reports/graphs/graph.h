#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace drydraw::graphs {

/// A directed graph as plain data, drawn left to right. Labels are plain text.
struct Graph {
  struct Node {
    std::vector<std::string> lines;
    std::string_view color;
    /// An index into `clusters`, or -1.
    int cluster = -1;
  };

  struct Edge {
    int from = 0;
    int to = 0;
    std::string label;
    float width = 1;
    bool dashed = false;
  };

  /// Says what was left out of a large graph.
  std::string caption;
  std::vector<std::string> clusters;
  std::vector<Node> nodes;
  std::vector<Edge> edges;

  int add(Node node) {
    nodes.push_back(std::move(node));
    return static_cast<int>(nodes.size()) - 1;
  }
};

/// Graphviz's attributes, with the values as its library takes them.
using Attributes = std::vector<std::pair<std::string, std::string>>;

/// A graph's look, for the library and the DOT language alike. The lists match those of the graph.
struct GraphStyle {
  Attributes graph;
  Attributes every_node;
  Attributes every_edge;
  std::vector<Attributes> clusters;
  std::vector<Attributes> nodes;
  std::vector<Attributes> edges;
};

GraphStyle style_of(const Graph& graph);
/// In Graphviz's DOT language.
std::string graph_dot(const Graph& graph);

}  // namespace drydraw::graphs
