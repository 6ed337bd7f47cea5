#include <fmt/format.h>

#include "reports/common/palette.h"
#include "reports/explain/wording.h"
#include "reports/graphs/screen_graphs.h"

namespace drydraw::graphs {

namespace {

constexpr std::size_t kMostMeshNodes = 30;
constexpr std::size_t kMostLayerNodes = 70;

/// The meshes that one node stands for. All are in one draw call, and for uGUI on one layer.
std::vector<std::vector<MeshId>> group_meshes(const Drawing& drawing) {
  std::vector<std::vector<MeshId>> groups;
  const bool one_each = drawing.meshes.size() <= kMostMeshNodes;
  for (const DrawCall& call : drawing.calls) {
    const Mesh* before = nullptr;
    for (const MeshId id : call.meshes) {
      const Mesh& mesh = drawing.meshes[id];
      if (before == nullptr || (mesh.system == UiSystem::Ugui && (one_each || mesh.layer != before->layer)))
        groups.emplace_back();
      groups.back().push_back(id);
      before = &mesh;
    }
  }
  return groups;
}

std::string level_words(const Mesh& first, const Mesh& last) {
  if (first.system == UiSystem::Ugui) return fmt::format("layer {}", first.layer);
  return first.layer == last.layer ? fmt::format("depth {}", first.layer)
                                   : fmt::format("depths {} to {}", first.layer, last.layer);
}

}  // namespace

Graph layers_graph(const explain::Explanation& explanation) {
  Graph graph;
  std::vector<std::vector<MeshId>> groups = group_meshes(explanation.cost.drawing);
  if (groups.size() > kMostLayerNodes) {
    graph.caption = fmt::format("Summarised: up to draw call {} of {}",
                                explanation.call_of[groups[kMostLayerNodes - 1].front()] + 1,
                                explanation.cost.drawing.calls.size());
    groups.resize(kMostLayerNodes);
  }
  std::map<std::pair<UiSystem, ElementId>, int> clusters;
  std::map<MeshId, int> node_of;
  for (const std::vector<MeshId>& group : groups) {
    const Mesh& mesh = explanation.mesh(group.front());
    const int call = explanation.call_of[group.front()];
    const auto [cluster, is_new] = clusters.try_emplace({mesh.system, mesh.owner}, static_cast<int>(clusters.size()));
    if (is_new) graph.clusters.push_back(explain::owner_words(explanation, mesh.system, mesh.owner));
    const int node =
        graph.add({{explain::member_words(explanation, group, 1),
                    fmt::format("call {}, {}", call + 1, level_words(mesh, explanation.mesh(group.back()))),
                    explain::texture_words(explanation, mesh)},
                   series_color(call),
                   cluster->second});
    for (const MeshId id : group) node_of[id] = node;
  }
  constexpr int kMostOverlapsIntoNode = 3;
  std::set<std::pair<int, int>> joined;
  std::vector<int> arrivals(graph.nodes.size());
  for (const auto& [id, node] : node_of) {
    const MeshId beneath = explanation.mesh(id).beneath;
    const auto from = node_of.find(beneath);
    if (from == node_of.end() || from->second == node || !joined.emplace(from->second, node).second ||
        ++arrivals[node] > kMostOverlapsIntoNode)
      continue;
    graph.edges.push_back(
        {.from = from->second, .to = node, .dashed = explanation.call_of[beneath] == explanation.call_of[id]});
  }
  return graph;
}

}  // namespace drydraw::graphs
