#include "models/ugui/batcher.h"

#include <map>

#include "models/ugui/sorting.h"

namespace drydraw::ugui {

namespace {

constexpr std::int64_t kBatchVertexLimit = 65535;

BreakReason key_difference(const Mesh& before, const Mesh& after) {
  if (before.material != after.material) return BreakReason::DifferentMaterialInstance;
  if (before.clip.has_value() != after.clip.has_value()) return BreakReason::DifferentRectClipping;
  return before.texture != after.texture ? BreakReason::DifferentTexture : BreakReason::DifferentClipRect;
}

/// Cuts the best-guess order into draw calls, and keeps only the meshes that it draws.
class CallCutter {
 public:
  CallCutter(Canvases& canvases, const SortedCanvases& sorted, Drawing& drawing)
      : sorted_(sorted), drawing_(drawing), kept_(canvases.meshes.size(), kNoMesh) {
    for (const auto& list : sorted.lists) {
      for (const SortedInstruction& entry : list) {
        if (entry.instruction->mesh != kNoMesh) kept_[entry.instruction->mesh] = 0;
      }
    }
    drawing.meshes = std::move(canvases.meshes);
    MeshId next = 0;
    for (MeshId id = 0; id < static_cast<MeshId>(kept_.size()); ++id) {
      if (kept_[id] == kNoMesh) continue;
      if (next != id) drawing.meshes[next] = std::move(drawing.meshes[id]);
      kept_[id] = next++;
    }
    drawing.meshes.resize(next);
  }

  void cut(int canvas) {
    std::map<int, int> latest_call;
    const SortedInstruction* previous = nullptr;
    for (const SortedInstruction& entry : sorted_.lists[canvas]) {
      if (entry.instruction->mesh == kNoMesh) {
        cut(entry.instruction->nested);
      } else {
        add(entry, previous, latest_call);
      }
      previous = &entry;
    }
  }

 private:
  void add(const SortedInstruction& entry, const SortedInstruction* previous, std::map<int, int>& latest_call) {
    const MeshId id = kept_[entry.instruction->mesh];
    Mesh& mesh = drawing_.meshes[id];
    mesh.layer = entry.layer;
    mesh.beneath = entry.beneath == kNoMesh ? kNoMesh : kept_[entry.beneath];
    int& twin = latest_call.try_emplace(entry.key, kNoCall).first->second;
    if (const std::optional<BreakReason> reason = break_before(entry, previous, mesh, twin != kNoCall)) {
      drawing_.calls.push_back({{}, *reason, std::exchange(twin, static_cast<int>(drawing_.calls.size()))});
    }
    drawing_.calls.back().meshes.push_back(id);
    drawing_.calls.back().vertices += mesh.vertices;
  }

  std::optional<BreakReason> break_before(const SortedInstruction& entry, const SortedInstruction* previous,
                                          const Mesh& mesh, bool has_twin) const {
    if (previous == nullptr) return BreakReason::FirstOfCanvas;
    if (previous->instruction->mesh == kNoMesh) return BreakReason::CanvasInjectionIndex;
    if (previous->key == entry.key) {
      return drawing_.calls.back().vertices + mesh.vertices > kBatchVertexLimit
                 ? std::optional(BreakReason::VertexLimit)
                 : std::nullopt;
    }
    const Mesh& before = drawing_.meshes[kept_[previous->instruction->mesh]];
    return has_twin && (mesh.off_plane || before.off_plane) ? BreakReason::NotCoplanarWithCanvas
                                                            : key_difference(before, mesh);
  }

  const SortedCanvases& sorted_;
  Drawing& drawing_;
  std::vector<MeshId> kept_;
};

struct OpenQuestion {
  std::string_view wording;
  Assumptions answer;
};

/// The other answers to whatever this screen leaves open.
std::vector<OpenQuestion> open_questions(const Canvases& canvases, bool contact) {
  Assumptions open{.contact_overlaps = contact};
  for (const CanvasList& list : canvases.lists) {
    for (const Instruction& step : list.instructions) {
      open.softness_splits |= step.softness != Vec2{};
      open.empty_canvas_cuts |= step.mesh == kNoMesh && !draws_anything(canvases, step.nested);
      open.fewest_textures |= step.doubt == MeshDoubt::MissingTexture || step.doubt == MeshDoubt::AtlasPage;
      open.clear_tint_culls |= step.tinted_clear;
      open.most_textures |= step.doubt == MeshDoubt::AtlasPage;
      open.scripts_draw_apart |= step.doubt >= MeshDoubt::Script;
    }
  }
  std::vector<OpenQuestion> questions{
      {"whether edges that only touch overlap", {.contact_overlaps = open.contact_overlaps}},
      {"whether clip softness splits a batch", {.softness_splits = open.softness_splits}},
      {"whether an empty nested canvas cuts its parent", {.empty_canvas_cuts = open.empty_canvas_cuts}},
      {"whether a graphic that its control tints to alpha 0 is culled", {.clear_tint_culls = open.clear_tint_culls}},
      {"missing textures, or which atlas page holds a sprite", {.fewest_textures = open.fewest_textures}},
      {"missing textures, or which atlas page holds a sprite", {.most_textures = open.most_textures}},
      {"what custom scripts draw", {.scripts_draw_nothing = open.scripts_draw_apart}},
      {"what custom scripts draw", {.scripts_draw_apart = open.scripts_draw_apart}}};
  std::erase_if(questions, [](const OpenQuestion& question) { return question.answer == Assumptions{}; });
  if (questions.size() > 1) {
    questions.push_back({"",
                         {.clear_tint_culls = open.clear_tint_culls,
                          .fewest_textures = open.fewest_textures,
                          .scripts_draw_nothing = open.scripts_draw_apart}});
    open.fewest_textures = open.clear_tint_culls = false;
    questions.push_back({"", open});
  }
  return questions;
}

void add_doubt(Drawing& drawing, std::string_view wording) {
  if (!wording.empty() && std::ranges::find(drawing.doubts, wording) == drawing.doubts.end())
    drawing.doubts.emplace_back(wording);
}

/// The guess, short of the splits at the vertex limit.
int count_runs(const SortedCanvases& sorted) {
  int runs = 0;
  for (const std::vector<SortedInstruction>& list : sorted.lists) {
    const SortedInstruction* previous = nullptr;
    for (const SortedInstruction& entry : list) {
      const bool is_mesh = entry.instruction->mesh != kNoMesh;
      if (is_mesh && (previous == nullptr || previous->key != entry.key)) ++runs;
      previous = is_mesh ? &entry : nullptr;
    }
  }
  return runs;
}

order::RunBounds bound_calls(const Canvases& canvases, const SortedCanvases& guess, int runs, Drawing& drawing) {
  const std::vector<order::TieLayer> guessed = to_tie_layers(guess);
  const order::RunBounds by_order = order::bound_runs(guessed, guess.captured_materials, order::RunBounds{runs, runs});
  if (by_order.min < by_order.max) add_doubt(drawing, "the order of Unity's run-time material and texture ids");
  order::RunBounds bounds = by_order;
  for (const OpenQuestion& question : open_questions(canvases, guess.hinges_on_contact)) {
    const SortedCanvases sorted = sort_canvases(canvases, question.answer);
    const std::vector<order::TieLayer> layers = to_tie_layers(sorted);
    const bool same = layers == guessed && sorted.captured_materials == guess.captured_materials;
    order::RunBounds other = same ? by_order : order::bound_runs(layers, sorted.captured_materials, by_order);
    // A script can also draw more than once, so the range is never a single number.
    if (question.answer.scripts_draw_apart) other.max = std::max(other.max, by_order.max + 1);
    if (other.min < by_order.min || other.max > by_order.max) add_doubt(drawing, question.wording);
    bounds = {std::min(bounds.min, other.min), std::max(bounds.max, other.max)};
  }
  return bounds;
}

}  // namespace

void draw_ugui(const Stage& stage, const Layout& layout, text::TextEngines& texts, int calls_to_beat,
               Drawing& drawing) {
  const bool present = std::ranges::any_of(
      stage.screen.elements, [](const Element& element) { return element.has<Graphic>() || element.has<Canvas>(); });
  if (!present) return;
  Canvases canvases = collect_canvases(stage, layout, texts);
  const SortedCanvases sorted = sort_canvases(canvases, {});
  const int runs = count_runs(sorted);
  const order::RunBounds bounds = runs < calls_to_beat
                                      ? bound_calls(canvases, sorted, runs, drawing)
                                      : order::RunBounds{0, 2 * static_cast<int>(canvases.meshes.size())};
  CallCutter cutter(canvases, sorted, drawing);
  for (const int canvas : canvases.sorted_roots) cutter.cut(canvas);
  const auto splits = static_cast<int>(std::ranges::count(drawing.calls, BreakReason::VertexLimit, &DrawCall::reason));
  if (splits > 0) add_doubt(drawing, "how Unity splits a batch of more than 65,535 vertices");
  drawing.ugui = Range{bounds.min, static_cast<int>(drawing.calls.size()), bounds.max + splits};
}

}  // namespace drydraw::ugui
