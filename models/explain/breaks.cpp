#include "models/explain/breaks.h"

namespace drydraw::explain {

namespace {

/// Without a bound, a screen of n alternating meshes would be explained in n squared words.
constexpr std::size_t kMostNamed = 12;

bool could_share_call(const Mesh& a, const Mesh& b) {
  return a.material == b.material && a.texture == b.texture && a.clip == b.clip;
}

void trace_overlaps(const Drawing& drawing, const DrawCall& call, BreakCause& cause) {
  const Mesh& first = drawing.first_mesh(call);
  if (first.system != UiSystem::Ugui || first.beneath == kNoMesh) return;
  const int floor = call.twin == kNoCall ? -1 : drawing.meshes[drawing.calls[call.twin].meshes.back()].layer;
  for (MeshId id = call.meshes.front(); id != kNoMesh; id = drawing.meshes[id].beneath) {
    const Mesh& mesh = drawing.meshes[id];
    const bool stranger = !could_share_call(first, mesh);
    if (cause.overlaps.size() < kMostNamed) {
      cause.overlaps.push_back(id);
    } else {
      cause.overlaps_cut = true;
      if (cause.in_the_way != kNoMesh || call.twin == kNoCall) return;
    }
    if (call.twin != kNoCall && cause.in_the_way == kNoMesh && stranger && mesh.layer >= floor) cause.in_the_way = id;
    if (cause.overlaps.size() > 1 && (mesh.layer < floor || (mesh.layer == floor && !stranger))) return;
  }
}

void list_between(const Drawing& drawing, int index, BreakCause& cause) {
  for (int other = drawing.calls[index].twin + 1; other < index; ++other) {
    for (const MeshId id : drawing.calls[other].meshes) {
      if (cause.between.size() == kMostNamed) return;
      cause.between.push_back(id);
    }
  }
}

}  // namespace

std::vector<BreakCause> find_break_causes(const Drawing& drawing) {
  std::vector<BreakCause> causes;
  std::vector<std::int64_t> meshes_before{0};
  for (int index = 0; index < static_cast<int>(drawing.calls.size()); ++index) {
    const DrawCall& call = drawing.calls[index];
    BreakCause& cause = causes.emplace_back();
    meshes_before.push_back(meshes_before.back() + static_cast<std::int64_t>(call.meshes.size()));
    trace_overlaps(drawing, call, cause);
    if (call.twin == kNoCall) continue;
    list_between(drawing, index, cause);
    cause.between_count = meshes_before[index] - meshes_before[call.twin + 1];
    const bool cut_by_canvas = call.reason == BreakReason::CanvasInjectionIndex;
    if (call.twin + 1 == index) {
      cause.in_the_way = kNoMesh;
    } else if (cause.in_the_way == kNoMesh || cut_by_canvas) {
      cause.in_the_way = drawing.calls[index - 1].meshes.back();
    }
  }
  return causes;
}

std::vector<int> calls_of_meshes(const Drawing& drawing) {
  std::vector<int> calls(drawing.meshes.size(), kNoCall);
  for (int index = 0; index < static_cast<int>(drawing.calls.size()); ++index) {
    for (const MeshId id : drawing.calls[index].meshes) calls[id] = index;
  }
  return calls;
}

}  // namespace drydraw::explain
