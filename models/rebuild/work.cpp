#include "models/rebuild/work.h"

#include <map>
#include <set>

#include "models/ui/ugui_components.h"

namespace drydraw::rebuild {

namespace {

constexpr std::int64_t kElement = 15;
constexpr std::int64_t kCanvas = 185;
constexpr double kOverlappingPair = 1.4;
constexpr std::int64_t kClipTest = 26;
constexpr std::int64_t kChangedRenderer = 16;
constexpr std::int64_t kRendererOfMovedCanvas = 28;
constexpr std::int64_t kEnabledRenderer = 900;
constexpr std::int64_t kLaidOutElement = 200;
constexpr std::int64_t kLabel = 800;
constexpr std::int64_t kGeneratedVertex = 10;
/// Not measured: about what a vertex of a plain quad costs in uGUI.
constexpr std::int64_t kNguiVertex = 5;

/// A Fenwick tree: how many of the values that it holds are below some rank.
class Tally {
 public:
  explicit Tally(std::size_t ranks) : sums_(ranks + 1) {}

  void add(std::size_t rank, int count) {
    for (++rank; rank < sums_.size(); rank += rank & (~rank + 1)) sums_[rank] += count;
  }
  int below(std::size_t rank) const {
    int sum = 0;
    for (; rank > 0; rank &= rank - 1) sum += sums_[rank];
    return sum;
  }

 private:
  std::vector<int> sums_;
};

}  // namespace

std::int64_t count_overlaps(std::span<const Box> boxes) {
  struct Edge {
    float x;
    int opens;
    const Box* box;
  };
  std::vector<Edge> edges;
  std::vector<float> heights;
  for (const Box& box : boxes) {
    edges.insert(edges.end(), {{box.min.x, 1, &box}, {box.max.x, -1, &box}});
    heights.insert(heights.end(), {box.min.y, box.max.y});
  }
  std::ranges::sort(edges, {}, [](const Edge& edge) { return std::pair(edge.x, edge.opens); });
  std::ranges::sort(heights);
  const auto rank = [&](float y) {
    return static_cast<std::size_t>(std::ranges::lower_bound(heights, y) - heights.begin());
  };
  Tally bottoms(heights.size());
  Tally tops(heights.size());
  std::int64_t pairs = 0;
  for (const auto& [x, opens, box] : edges) {
    const std::size_t bottom = rank(box->min.y);
    const std::size_t top = rank(box->max.y);
    // Of the boxes that this line crosses: those that start below its top, less those that end by its bottom.
    if (opens > 0) pairs += bottoms.below(top) - tops.below(bottom + 1);
    bottoms.add(bottom, opens);
    tops.add(top, opens);
  }
  return pairs;
}

std::int64_t change_work(const Screen& screen, const Mover& mover, const Rework& rework) {
  const Element& element = screen[mover.element];
  if (rework.changed_renderers == 0) return 0;
  if (mover.change == Change::Enable) return rework.changed_renderers * kEnabledRenderer;
  if (mover.change == Change::Move && element.has<Canvas>()) return rework.changed_renderers * kRendererOfMovedCanvas;
  const std::int64_t touched = rework.changed_renderers * kChangedRenderer;
  if (rework.level == Rework::Level::Rebatch) return touched;
  return touched + rework.changed_vertices * kGeneratedVertex +
         (element.has<Text>() || element.has<TmpText>() ? kLabel : 0);
}

std::int64_t layout_work(const Screen& screen, std::span<const Rework> reworks) {
  std::set<ElementId> roots;
  for (const Rework& rework : reworks) roots.insert(rework.layout_root);
  roots.erase(kNoElement);
  std::int64_t elements = 0;
  for (const ElementId root : roots) {
    // Unity goes no deeper than the children of groups.
    for (ElementId id = root; id < screen[root].end; ++elements)
      id = screen[id].active && screen[id].has<LayoutGroup>() ? id + 1 : screen[id].end;
  }
  return elements * kLaidOutElement;
}

std::int64_t batch_work(const Drawing& drawing, std::span<const OwnerRebuild> owners) {
  std::int64_t work = 0;
  std::map<ElementId, std::vector<Box>> canvases;
  for (const OwnerRebuild& owner : owners) {
    if (owner.system == UiSystem::Ugui) canvases.try_emplace(owner.owner);
    work += owner.system == UiSystem::Ugui ? kCanvas + owner.elements * kElement + owner.vertices
                                           : owner.vertices * kNguiVertex;
  }
  for (const Mesh& mesh : canvases.empty() ? std::span<const Mesh>{} : drawing.meshes) {
    const auto found = canvases.find(mesh.owner);
    if (const Box box = mesh.box.grown(-kContactTolerance);
        mesh.system == UiSystem::Ugui && found != canvases.end() && box.has_area())
      found->second.push_back(box);
  }
  for (const auto& [canvas, boxes] : canvases)
    work += std::llround(static_cast<double>(count_overlaps(boxes)) * kOverlappingPair);
  return work;
}

std::int64_t clipping_work(const Drawing& drawing) { return drawing.clip_tests * kClipTest; }

}  // namespace drydraw::rebuild
