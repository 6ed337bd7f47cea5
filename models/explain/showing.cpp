#include "models/explain/showing.h"

#include "models/ngui/draw_calls.h"
#include "models/rebuild/rework.h"
#include "models/simulation/simulate.h"

namespace drydraw::explain {

namespace {

/// NGUI tries only the first call whose depths reach the widget's; each claims the gap up to the next call.
bool finds_its_call(const Drawing& before, const Mesh& widget) {
  const Mesh* tried = nullptr;
  for (const DrawCall& call : before.calls) {
    const Mesh& first = before.first_mesh(call);
    if (first.system != UiSystem::Ngui || first.owner != widget.owner) continue;
    if (tried != nullptr && widget.layer < first.layer) break;
    tried = &first;
  }
  return tried != nullptr && ngui::widget_key(*tried) == ngui::widget_key(widget);
}

}  // namespace

Rework rework_of_showing(const Subject& subject, const Drawing& before, ElementId id) {
  Screen shown = subject.screen;
  for (ElementId at = id; at != kNoElement; at = shown[at].parent) shown[at].active = true;
  const Drawing after = simulation::simulate(shown, subject.assets, subject.device).drawing;
  Rework rework = rebuild::ReworkModel(shown, after).of({id, Change::Enable}, [&](MeshId mesh) {
    return !finds_its_call(before, after.meshes[mesh]);
  });
  // They are about a drawing that the caller does not have.
  rework.owners.clear();
  rework.refilled_calls.clear();
  return rework;
}

}  // namespace drydraw::explain
