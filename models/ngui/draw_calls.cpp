#include "models/ngui/draw_calls.h"

#include <fmt/core.h>

#include "models/base/words.h"
#include "models/ngui/panels.h"
#include "models/order/interner.h"
#include "models/order/tie_bounds.h"
#include "models/ui/capture.h"

namespace drydraw::ngui {

namespace {

constexpr std::int64_t kCallVertexLimit = 65000;

/// NGUI's order. Material ids that were not captured are guessed from GUIDs, and registration from the hierarchy.
auto widget_order(const Mesh& mesh, const Capture* capture) {
  return std::tuple(mesh.layer, !mesh.material.asset, instance_id(capture, mesh.material), mesh.material.asset);
}

BreakReason widget_difference(const Mesh& before, const Mesh& after) {
  if (before.material != after.material) return BreakReason::DifferentMaterialInstance;
  return before.texture != after.texture ? BreakReason::DifferentTexture : BreakReason::DifferentShader;
}

class PanelDrawer {
 public:
  PanelDrawer(const Stage& stage, Drawing& drawing) : stage_(stage), drawing_(drawing) {
    if (!stage.screen.capture) return;
    // Numbered first, and in their true order.
    std::vector<InstanceId> captured = stage.screen.capture->instances;
    std::ranges::stable_sort(captured, {}, &InstanceId::id);
    for (const InstanceId& instance : captured) {
      if (instance.object.stencil == StencilRole::None)
        captured_materials_ = std::max(captured_materials_, materials_(instance.object.asset) + 1);
    }
  }

  void draw(PanelList& panel) {
    std::ranges::stable_sort(panel.widgets, {}, [&](const WidgetMesh& widget) {
      return widget_order(widget.mesh, stage_.screen.capture.get());
    });
    const auto first_mesh = static_cast<MeshId>(drawing_.meshes.size());
    std::map<int, int> latest_call;
    layers_.emplace_back();
    for (WidgetMesh& widget : panel.widgets) {
      const auto id = static_cast<MeshId>(drawing_.meshes.size());
      doubtful_ += widget.doubtful ? 1 : 0;
      drawing_.meshes.push_back(std::move(widget.mesh));
      const Mesh* previous = id > first_mesh ? &drawing_.meshes[id - 1] : nullptr;
      const int key = keys_(widget_key(drawing_.meshes[id]));
      add_to_layers(drawing_.meshes[id], previous, key);
      add_to_calls(id, previous, latest_call.try_emplace(key, kNoCall).first->second);
    }
    find_ties(first_mesh);
  }

  Range range(int calls) const {
    const order::RunBounds bounds = order::bound_runs(layers_, order::in_order(captured_materials_));
    if (bounds.min < bounds.max) drawing_.doubts.emplace_back("NGUI widgets that share a depth");
    if (doubtful_ > 0) drawing_.doubts.emplace_back("what custom widgets draw");
    // Taking a widget out of a run, or putting a stranger into one, changes the count by two at most.
    return {std::max(0, bounds.min - 2 * doubtful_), calls, bounds.max + 2 * doubtful_};
  }

 private:
  void add_to_layers(const Mesh& mesh, const Mesh* previous, int key) {
    if (previous == nullptr || previous->layer != mesh.layer) layers_.emplace_back();
    order::TieLayer& layer = layers_.back();
    const int material = materials_(mesh.material.asset);
    if (layer.empty() || layer.back().major != material)
      layer.push_back({material, material, {}, true, !mesh.material.asset});
    std::vector<order::KeyCount>& runs = layer.back().runs;
    const auto found = std::ranges::find(runs, key, &order::KeyCount::key);
    ++(found == runs.end() ? runs.emplace_back(order::KeyCount{key, 0}) : *found).count;
  }

  void add_to_calls(MeshId id, const Mesh* previous, int& twin) {
    Mesh& mesh = drawing_.meshes[id];
    if (previous == nullptr || widget_key(*previous) != widget_key(mesh)) {
      const BreakReason reason = previous == nullptr ? BreakReason::FirstOfPanel : widget_difference(*previous, mesh);
      mesh.beneath = previous == nullptr ? kNoMesh : id - 1;
      drawing_.calls.push_back({{}, reason, std::exchange(twin, static_cast<int>(drawing_.calls.size()))});
    }
    DrawCall& call = drawing_.calls.back();
    call.meshes.push_back(id);
    const bool was_within = call.vertices < kCallVertexLimit;
    call.vertices += mesh.vertices;
    if (was_within && call.vertices >= kCallVertexLimit) {
      stage_.notes.add({Note::Kind::TooManyVertices,
                        fmt::format("{} takes its draw call to {} vertices; at 65,000 NGUI draws none of the call",
                                    stage_.screen[mesh.element].name, with_commas(call.vertices)),
                        mesh.element,
                        {}});
    }
  }

  void find_ties(MeshId begin) {
    const std::vector<Mesh>& meshes = drawing_.meshes;
    while (begin < static_cast<MeshId>(meshes.size())) {
      DepthTie tie{meshes[begin].owner, meshes[begin].layer, {}};
      bool mixed = false;
      for (; begin < static_cast<MeshId>(meshes.size()) && meshes[begin].layer == tie.depth; ++begin) {
        tie.meshes.push_back(begin);
        mixed = mixed || widget_key(meshes[begin]) != widget_key(meshes[tie.meshes.front()]);
      }
      if (mixed) drawing_.ties.push_back(std::move(tie));
    }
  }

  const Stage& stage_;
  Drawing& drawing_;
  order::Interner<decltype(widget_key({}))> keys_;
  order::Interner<AssetRef> materials_;
  std::vector<order::TieLayer> layers_;
  int captured_materials_ = 0;
  int doubtful_ = 0;
};

}  // namespace

void draw_ngui(const Stage& stage, const Layout& layout, Drawing& drawing) {
  const std::size_t earlier_calls = drawing.calls.size();
  PanelDrawer drawer(stage, drawing);
  for (PanelList& panel : collect_panels(stage, layout)) drawer.draw(panel);
  drawing.ngui = drawer.range(static_cast<int>(drawing.calls.size() - earlier_calls));
}

}  // namespace drydraw::ngui
