#include "models/optimize/ugui_moves.h"

#include "models/simulation/simulate.h"
#include "models/ui/paths.h"

namespace drydraw::optimize {

namespace {

class MoveFinder {
 public:
  MoveFinder(const Screen& screen, const Cost& cost)
      : screen_(screen), cost_(cost), meshes_(cost.drawing.meshes), paths_(screen), grazes_(meshes_.size()) {}

  std::vector<UguiImprovement> find(UguiMove move) {
    for (const DrawCall& call : cost_.drawing.calls) {
      if (call.twin == kNoCall || cost_.drawing.first_mesh(call).system != UiSystem::Ugui) continue;
      if (move == UguiMove::ClearOverlap) clear_overlaps(call);
      if (move == UguiMove::Spacer) add_spacers(cost_.drawing.calls[call.twin], call);
    }
    for (ElementId id = 0; move == UguiMove::CrossCanvas && id < screen_.size(); ++id) cross_canvas(id);
    return std::move(found_);
  }

 private:
  bool is_laid_out(ElementId id) const {
    return screen_[id].parent == kNoElement || screen_[screen_[id].parent].find_enabled<LayoutGroup>() != nullptr;
  }

  /// The shortest whole step that takes `top` off `below`; nothing when that would be more than a nudge.
  static std::optional<Vec2> nudge(const Box& top, const Box& below) {
    constexpr float kLongestNudge = 4;
    const float depth = top.penetration(below);
    const float step = std::floor(depth) + 1;
    if (depth <= 0 || depth > kLongestNudge) return std::nullopt;
    if (depth == below.max.x - top.min.x) return Vec2{step, 0};
    if (depth == top.max.x - below.min.x) return Vec2{-step, 0};
    return Vec2{0, depth == below.max.y - top.min.y ? step : -step};
  }

  /// The step that takes a mesh off the one beneath, where they only graze and it is free to move.
  std::optional<Vec2> step_off(const Mesh& top) const {
    const Mesh& below = meshes_[top.beneath];
    if (top.layer == below.layer || is_laid_out(top.element) || screen_.contains(top.element, below.element))
      return std::nullopt;
    return nudge(top.box, below.box);
  }

  /// The first mesh that can step off, from this one down its pile. Remembered, since piles are shared and can be deep.
  MeshId first_graze(MeshId id) {
    std::vector<MeshId> passed;
    for (; !grazes_[id] && meshes_[id].beneath != kNoMesh && !step_off(meshes_[id]); id = meshes_[id].beneath)
      passed.push_back(id);
    const MeshId found = grazes_[id].value_or(meshes_[id].beneath == kNoMesh ? kNoMesh : id);
    for (const MeshId above : passed) grazes_[above] = found;
    return found;
  }

  /// A call goes only when all its meshes sink, so each needs a graze somewhere in the pile beneath it.
  void clear_overlaps(const DrawCall& call) {
    UguiImprovement change;
    std::set<ElementId> moved;
    for (const MeshId id : call.meshes) {
      const MeshId graze = first_graze(id);
      if (graze != kNoMesh && moved.insert(meshes_[graze].element).second)
        add(change, meshes_[graze].element, {"move", {{"by", *step_off(meshes_[graze])}}});
    }
    if (!change.edits.empty()) found_.push_back(std::move(change));
  }

  /// A spacer is like what lies beneath the higher call, so that it joins a batch that is drawn anyway.
  void add_spacers(const DrawCall& lower, const DrawCall& higher) {
    constexpr std::size_t kMostSpacers = 3;
    const Mesh& lifted = cost_.drawing.first_mesh(higher);
    if (lower.meshes.size() > kMostSpacers || lifted.beneath == kNoMesh ||
        !screen_[meshes_[lifted.beneath].element].has<Image>())
      return;
    UguiImprovement change;
    for (const MeshId id : lower.meshes) {
      if (is_laid_out(meshes_[id].element)) return;
      add(change, meshes_[id].element, {"spacer", {{"like", paths_.path(meshes_[lifted.beneath].element)}}});
    }
    found_.push_back(std::move(change));
  }

  /// Inactive graphics count too, since they can be shown.
  std::vector<Box> graphic_boxes(ElementId begin, ElementId end) const {
    std::vector<Box> boxes;
    for (ElementId id = begin; id < end; ++id) {
      if (screen_[id].has<Graphic>()) boxes.push_back(cost_.layout.box_of(id));
    }
    return boxes;
  }

  void cross_canvas(ElementId id) {
    const Element& element = screen_[id];
    if (!cost_.layout[id].active || element.find_enabled<Canvas>() == nullptr || is_laid_out(id) ||
        element.find<Canvas>()->override_sorting)
      return;
    Box own = Box::none();
    for (const Box& box : graphic_boxes(id, element.end)) own = own.united(box);
    const auto cross = [&](const std::vector<Box>& passed, double index) {
      if (passed.empty() || std::ranges::any_of(passed, [&](const Box& box) { return overlaps(box, own); })) return;
      add(found_.emplace_back(), id, {"reorder", {{"index", index}}});
    };
    cross(graphic_boxes(element.end, screen_[element.parent].end), -1);
    cross(graphic_boxes(element.parent + 1, id), 0);
  }

  void add(UguiImprovement& change, ElementId id, Edit edit) const {
    edit.arguments["path"] = paths_.path(id);
    change.edits.push_back(std::move(edit));
    change.elements.push_back(id);
  }

  const Screen& screen_;
  const Cost& cost_;
  const std::vector<Mesh>& meshes_;
  ElementPaths paths_;
  std::vector<std::optional<MeshId>> grazes_;
  std::vector<UguiImprovement> found_;
};

/// A guess that falls while both bounds stay is only luck in the order of ties.
bool is_surely_lower(Range after, Range before) {
  return after.guess < before.guess && after.min <= before.min && after.max <= before.max &&
         after.min + after.max < before.min + before.max;
}

/// Edits name objects by path, and a reorder changes the paths of namesakes.
bool still_names(const Screen& edited, const Screen& original, const UguiImprovement& change) {
  const ElementPaths paths(edited);
  for (std::size_t index = 0; index < change.edits.size(); ++index) {
    const std::vector<ElementId> named = paths.match(change.edits[index].text("path"));
    if (named.size() != 1 || edited[named.front()].key != original[change.elements[index]].key) return false;
  }
  return true;
}

}  // namespace

UguiImprovement improve_batches(const Subject& subject, const Cost& cost, UguiMove move, int simulations) {
  UguiImprovement best;
  Range calls = cost.drawing.ugui.value_or(Range{});
  for (const UguiImprovement& change : MoveFinder(subject.screen, cost).find(move)) {
    if (std::ranges::find_first_of(change.elements, best.elements) != change.elements.end()) continue;
    if (simulations-- <= 0) break;
    Experiment experiment(subject);
    experiment.apply(best.edits);
    if (!still_names(experiment.screen, subject.screen, change)) continue;
    experiment.apply(change.edits);
    const simulation::SimulationOptions quick{.until = simulation::SimulationOptions::Until::Drawing,
                                              .ugui_calls_to_beat = calls.guess};
    const Range after = simulation::simulate(experiment.screen, experiment.assets, subject.device, quick)
                            .drawing.ugui.value_or(Range{});
    if (!is_surely_lower(after, calls)) continue;
    calls = after;
    best.edits.insert(best.edits.end(), change.edits.begin(), change.edits.end());
    best.elements.insert(best.elements.end(), change.elements.begin(), change.elements.end());
  }
  return best;
}

}  // namespace drydraw::optimize
