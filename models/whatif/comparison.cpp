#include "models/whatif/comparison.h"

#include "models/ui/paths.h"

namespace drydraw::whatif {

namespace {

/// Stays the same through edits: an element's key, and which of its meshes this is.
using MeshName = std::pair<ObjectKey, int>;

struct Side {
  const Screen& screen;
  const Drawing& drawing;
  std::vector<MeshName> names;
  std::map<MeshName, int> call_of;

  Side(const Screen& screen_in, const Drawing& drawing_in) : screen(screen_in), drawing(drawing_in) {
    std::vector<int> seen(screen.elements.size());
    for (const Mesh& mesh : drawing.meshes) names.emplace_back(screen[mesh.element].key, seen[mesh.element]++);
    for (int call = 0; call < static_cast<int>(drawing.calls.size()); ++call) {
      for (const MeshId mesh : drawing.calls[call].meshes) call_of[names[mesh]] = call;
    }
  }
};

/// The calls of `whole` whose meshes are in several calls of `pieces`, as changes from the pieces.
std::vector<CallChange> find_joins(const Side& whole, const Side& pieces) {
  const ElementPaths paths(whole.screen);
  std::vector<CallChange> changes;
  for (int call = 0; call < static_cast<int>(whole.drawing.calls.size()); ++call) {
    std::map<int, ElementId> sources;
    for (const MeshId mesh : whole.drawing.calls[call].meshes) {
      const auto found = pieces.call_of.find(whole.names[mesh]);
      if (found != pieces.call_of.end()) sources.emplace(found->second, whole.drawing.meshes[mesh].element);
    }
    if (sources.size() < 2) continue;
    CallChange& change = changes.emplace_back(CallChange{{}, {call + 1}, {}});
    for (const auto& [source, element] : sources) {
      change.before.push_back(source + 1);
      change.examples.push_back(paths.path(element));
    }
  }
  return changes;
}

}  // namespace

void compare_calls(const SimulatedScreen& before, const SimulatedScreen& after, Comparison& comparison) {
  const Side old_side(before.screen, before.cost.drawing);
  const Side new_side(after.screen, after.cost.drawing);
  comparison.merged = find_joins(new_side, old_side);
  comparison.split = find_joins(old_side, new_side);
  for (CallChange& change : comparison.split) std::swap(change.before, change.after);
}

}  // namespace drydraw::whatif
