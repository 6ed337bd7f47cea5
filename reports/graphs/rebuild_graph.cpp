#include <fmt/format.h>

#include "models/base/words.h"
#include "models/rebuild/rework.h"
#include "reports/common/palette.h"
#include "reports/explain/wording.h"
#include "reports/graphs/screen_graphs.h"

namespace drydraw::graphs {

namespace {

constexpr std::size_t kMostMoverNodes = 12;
constexpr std::size_t kMostTargetsOfMover = 4;

/// What is redone as one: a canvas, a panel, or one draw call of a panel.
struct Dirtied {
  int node = 0;
  std::set<int> calls;
};

void add_bystanders(const explain::Explanation& explanation, const Dirtied& dirtied, const std::set<MeshId>& changed,
                    Graph& graph) {
  std::vector<MeshId> still;
  std::int64_t vertices = 0;
  for (const int call : dirtied.calls) {
    for (const MeshId id : explanation.cost.drawing.calls[call].meshes) {
      if (changed.contains(id)) continue;
      still.push_back(id);
      vertices += explanation.mesh(id).vertices;
    }
  }
  if (still.empty()) return;
  const int node =
      graph.add({{fmt::format("{}, {} vertices", counted(std::ssize(still), "bystander"), with_commas(vertices)),
                  explain::member_words(explanation, still, 2)},
                 series_color(10)});
  graph.edges.push_back({dirtied.node, node});
}

}  // namespace

Graph rebuild_graph(const explain::Explanation& explanation) {
  const Drawing& drawing = explanation.cost.drawing;
  const std::vector<explain::MoverCost>& movers = explanation.asked.empty() ? explanation.movers : explanation.asked;
  Graph graph;
  std::map<std::tuple<UiSystem, ElementId, int>, Dirtied> targets;
  std::set<MeshId> changed;
  if (movers.size() > kMostMoverNodes)
    graph.caption = fmt::format("Summarised: the first {} of {} movers", kMostMoverNodes, movers.size());
  for (std::size_t index = 0; index < std::min(movers.size(), kMostMoverNodes); ++index) {
    const auto& [mover, rework, meshes] = movers[index];
    const bool constant = mover.when == Mover::When::EveryFrame;
    const int node = graph.add({{explanation.subject.screen[mover.element].name,
                                 fmt::format("{}, {}", explain::word_for(mover.change), explain::word_for(mover.when))},
                                series_color(constant ? 3 : 5)});
    changed.insert(meshes.begin(), meshes.end());
    std::set<int> reached;
    for (const int call : rebuild::redone_calls(drawing, {&rework, 1})) {
      const Mesh& mesh = drawing.first_mesh(drawing.calls[call]);
      const bool refill = rework.level == Rework::Level::Refill;
      const std::tuple key(mesh.system, mesh.owner, refill ? call : kNoCall);
      if (!targets.contains(key)) {
        if (reached.size() >= kMostTargetsOfMover) {
          graph.caption = "Summarised: not every mover and draw call is shown";
          continue;
        }
        targets[key].node = graph.add({{explain::owner_words(explanation, mesh.system, mesh.owner),
                                        refill ? fmt::format("draw call {}", call + 1) : "every draw call"},
                                       series_color(1)});
      }
      Dirtied& target = targets[key];
      target.calls.insert(call);
      if (reached.insert(target.node).second)
        graph.edges.push_back({.from = node,
                               .to = target.node,
                               .label = std::string(explain::word_for(rework.level)),
                               .dashed = !constant});
    }
  }
  for (const auto& [key, target] : targets) add_bystanders(explanation, target, changed, graph);
  return graph;
}

}  // namespace drydraw::graphs
