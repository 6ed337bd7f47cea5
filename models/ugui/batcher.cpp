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
  Assumptions open;
  for (const CanvasList& list : canvases.lists) {
    open.cameras_see_all |= list.out_of_sight;
    for (const Instruction& step : list.instructions) {
      open.fewest_textures |= step.doubt == MeshDoubt::MissingTexture || step.doubt == MeshDoubt::AtlasPage;
      open.most_textures |= step.doubt == MeshDoubt::AtlasPage;
      open.scripts_draw_apart |= step.doubt >= MeshDoubt::Script;
    }
  }
  constexpr std::string_view kRounding =
      "rounding inside Unity, where edges touch at a size or a scale that is not whole";
  constexpr std::string_view kTextures = "missing textures, or which atlas page holds a sprite";
  const Rounding apart = contact ? Rounding::Apart : Rounding::Guess;
  open.rounding = contact ? Rounding::Overlaps : Rounding::Guess;
  std::vector<OpenQuestion> questions{
      {kRounding, {.rounding = open.rounding}},
      {kRounding, {.rounding = apart}},
      {"where the game points its cameras: as saved, they do not see every world-space canvas",
       {.cameras_see_all = open.cameras_see_all}},
      {kTextures, {.fewest_textures = open.fewest_textures}},
      {kTextures, {.most_textures = open.most_textures}},
      {"what custom scripts draw", {.scripts_draw_nothing = open.scripts_draw_apart}},
      {"what custom scripts draw", {.scripts_draw_apart = open.scripts_draw_apart}}};
  for (const Rounding mix : kMixes) questions.push_back({kRounding, {.rounding = contact ? mix : Rounding::Guess}});
  // The answers that lower the count, all at once, and those that raise it.
  questions.push_back(
      {"",
       {.rounding = apart, .fewest_textures = open.fewest_textures, .scripts_draw_nothing = open.scripts_draw_apart}});
  open.fewest_textures = false;
  questions.push_back({"", open});
  std::vector<OpenQuestion> distinct;
  for (const OpenQuestion& question : questions) {
    if (question.answer != Assumptions{} &&
        std::ranges::find(distinct, question.answer, &OpenQuestion::answer) == distinct.end())
      distinct.push_back(question);
  }
  return distinct;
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

order::RunBounds bound_calls(const Stage& stage, const Canvases& canvases, const SortedCanvases& guess, int runs,
                             Drawing& drawing) {
  const std::vector<order::TieLayer> guessed = to_tie_layers(guess);
  const order::RunBounds by_order = order::bound_runs(guessed, guess.known, order::RunBounds{runs, runs});
  if (by_order.min < by_order.max)
    add_doubt(drawing,
              "which textures, materials and masks the game has loaded before this screen, since Unity sorts by that");
  order::RunBounds bounds = by_order;
  for (const OpenQuestion& question : open_questions(canvases, guess.hinges_on_contact)) {
    const SortedCanvases sorted = sort_canvases(stage, canvases, question.answer);
    const std::vector<order::TieLayer> layers = to_tie_layers(sorted);
    const bool same = layers == guessed && sorted.known == guess.known;
    order::RunBounds other = same ? by_order : order::bound_runs(layers, sorted.known, by_order);
    // A script can also draw more than once, so the range is never a single number.
    if (question.answer.scripts_draw_apart) other.max = std::max(other.max, by_order.max + 1);
    if (other.min < by_order.min || other.max > by_order.max) add_doubt(drawing, question.wording);
    bounds = {std::min(bounds.min, other.min), std::max(bounds.max, other.max)};
  }
  return bounds;
}

/// A margin that is not known matters where it may be all that one mesh has over another.
void note_margins(const Stage& stage, const Drawing& drawing) {
  const auto may_clear = [&](const Mesh& mesh, const Mesh& other) {
    const Box middle = mesh.box.part({{0.25F, 0.25F}, {0.75F, 0.75F}});
    return mesh.sprite && !overlaps(middle, other.box) &&
           !overlaps(mesh.box, Box::around(other.box.centre(), {1, 1})) && overlaps(mesh.box, other.box) &&
           stage.assets.sprite(mesh.sprite).trim_unknown;
  };
  for (const DrawCall& call : drawing.calls) {
    const Mesh& top = drawing.first_mesh(call);
    if (call.twin == kNoCall || top.beneath == kNoMesh) continue;
    if (const Mesh& below = drawing.meshes[top.beneath]; may_clear(top, below) || may_clear(below, top))
      stage.notes.add(
          {Note::Kind::NotModelled,
           "a draw call starts at the edge of a sprite from a sheet, whose transparent margin Unity would trim",
           top.element,
           {}});
  }
}

/// Repeats each call for the further passes of its shader. Returns the fewest and the most calls that those can add.
order::RunBounds add_passes(const Stage& stage, Drawing& drawing) {
  const auto passes_of = [&](const DrawCall& call) {
    const AssetRef material = drawing.first_mesh(call).material.asset;
    return material ? stage.assets.material(material).passes : 1;
  };
  order::RunBounds more;
  if (std::ranges::all_of(drawing.calls, [&](const DrawCall& call) { return passes_of(call) == 1; })) return more;
  std::vector<DrawCall> calls;
  std::vector<int> last_pass;
  for (DrawCall call : drawing.calls) {
    const Mesh& mesh = drawing.first_mesh(call);
    const int passes = passes_of(call);
    const int meshes = static_cast<int>(call.meshes.size());
    more.min += call.twin == kNoCall ? std::max(passes - 1, 0) : 0;
    more.max += passes == 0 ? meshes : (passes - 1) * meshes;
    if (passes == 0) {
      stage.notes.add({Note::Kind::NotModelled,
                       stage.assets.material(mesh.material.asset).name +
                           " has a shader whose passes Unity generates, and each is a draw call",
                       mesh.element, mesh.material.asset});
      add_doubt(drawing, "how many passes a shader has");
    }
    if (call.twin != kNoCall) call.twin = last_pass[call.twin];
    calls.push_back(call);
    calls.insert(calls.end(), std::max(passes - 1, 0), {call.meshes, BreakReason::ShaderPass, kNoCall, call.vertices});
    last_pass.push_back(static_cast<int>(calls.size()) - 1);
  }
  drawing.calls = std::move(calls);
  return more;
}

}  // namespace

void draw_ugui(const Stage& stage, const Layout& layout, text::TextEngines& texts, int calls_to_beat,
               Drawing& drawing) {
  const bool present = std::ranges::any_of(
      stage.screen.elements, [](const Element& element) { return element.has<Graphic>() || element.has<Canvas>(); });
  if (!present) return;
  Canvases canvases = collect_canvases(stage, layout, texts);
  const SortedCanvases sorted = sort_canvases(stage, canvases, {});
  const int runs = count_runs(sorted);
  const order::RunBounds bounds = runs < calls_to_beat
                                      ? bound_calls(stage, canvases, sorted, runs, drawing)
                                      : order::RunBounds{0, 2 * static_cast<int>(canvases.meshes.size())};
  CallCutter cutter(canvases, sorted, drawing);
  for (const int canvas : canvases.sorted_roots) cutter.cut(canvas);
  const auto splits = static_cast<int>(std::ranges::count(drawing.calls, BreakReason::VertexLimit, &DrawCall::reason));
  note_margins(stage, drawing);
  const order::RunBounds passes = add_passes(stage, drawing);
  const int calls = static_cast<int>(drawing.calls.size());
  // With one order there is nothing to bound, and the splits and the passes are as they are.
  const bool settled = drawing.doubts.empty() && bounds.min == bounds.max;
  drawing.ugui =
      settled ? Range{calls, calls, calls} : Range{bounds.min + passes.min, calls, bounds.max + splits + passes.max};
  drawing.undrawn = std::move(canvases.undrawn);
  drawing.clip_tests = canvases.clip_tests;
}

}  // namespace drydraw::ugui
