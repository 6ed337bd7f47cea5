#include "models/rebuild/rework.h"

namespace drydraw::rebuild {

namespace {

using Level = Rework::Level;

MeshOwner owner_of_call(const Drawing& drawing, int call) {
  const Mesh& first = drawing.first_mesh(drawing.calls[call]);
  return {first.system, first.owner};
}

bool resizes(Change change) { return change == Change::Size || change == Change::Text || change == Change::Enable; }

Level ugui_level(Change change, ElementId layout_root) {
  if (change == Change::Move || change == Change::Alpha) return Level::Rebatch;
  return layout_root == kNoElement ? Level::Mesh : Level::Layout;
}

}  // namespace

ReworkModel::ReworkModel(const Screen& screen, const Drawing& drawing)
    : screen_(screen), drawing_(drawing), call_of_(drawing.meshes.size()) {
  for (int call = 0; call < static_cast<int>(drawing.calls.size()); ++call) {
    Load& load = load_of_owner_[owner_of_call(drawing, call)];
    load.vertices += drawing.calls[call].vertices;
    load.elements += std::ssize(drawing.calls[call].meshes);
    for (const MeshId mesh : drawing.calls[call].meshes) {
      call_of_[mesh] = call;
      by_element_.emplace_back(drawing.meshes[mesh].element, mesh);
    }
  }
  std::ranges::sort(by_element_);
}

ElementId ReworkModel::layout_root(ElementId id) const {
  const auto has_group = [&](ElementId other) {
    return other != kNoElement && screen_[other].find_enabled<LayoutGroup>() != nullptr;
  };
  while (has_group(screen_[id].parent)) id = screen_[id].parent;
  return has_group(id) || screen_[id].find_enabled<ContentSizeFitter>() != nullptr ? id : kNoElement;
}

bool ReworkModel::changes(ElementId id, Change change, const Mesh& mesh) const {
  const bool ngui = mesh.system == UiSystem::Ngui;
  if (change == Change::Move) {
    // A canvas or a panel that moves as a whole takes its meshes along untouched.
    if (mesh.owner != kNoElement && screen_.contains(id, mesh.owner)) return false;
    return !ngui || mesh.owner == kNoElement || !screen_[mesh.owner].find<NguiPanel>()->widgets_are_static;
  }
  if (change == Change::Enable || mesh.element == id) return true;
  if (change == Change::Alpha) return ngui || screen_[id].has<CanvasGroup>();
  return change == Change::Size && !ngui;
}

std::vector<MeshId> ReworkModel::changed_meshes(ElementId id, Change change) const {
  std::vector<MeshId> result;
  const auto end = std::ranges::lower_bound(by_element_, std::pair(screen_[id].end, kNoMesh));
  for (auto at = std::ranges::lower_bound(by_element_, std::pair(id, kNoMesh)); at != end; ++at) {
    if (changes(id, change, drawing_.meshes[at->second])) result.push_back(at->second);
  }
  return result;
}

/// A widget that leaves its call at the call's lowest or highest depth makes NGUI start the panel over.
bool ReworkModel::rebuilds_panel(Change change, MeshId mesh) const {
  const Mesh& widget = drawing_.meshes[mesh];
  if (change != Change::Enable && !(change == Change::Sprite && screen_[widget.element].has<NguiSprite2D>()))
    return false;
  const std::vector<MeshId>& call = drawing_.calls[call_of_[mesh]].meshes;
  return widget.layer == drawing_.meshes[call.front()].layer || widget.layer == drawing_.meshes[call.back()].layer;
}

/// A widget without geometry has a key that matches no call.
bool ReworkModel::enables_empty_rect(ElementId id) const {
  const auto* widget = screen_[id].find<NguiWidget>();
  return widget != nullptr && !widget->draws();
}

void ReworkModel::add_up(Rework& rework) const {
  for (const MeshOwner& owner : rework.owners) {
    const auto found = load_of_owner_.find(owner);
    if (found == load_of_owner_.end()) continue;
    rework.vertices += found->second.vertices;
    rework.elements += found->second.elements;
  }
  for (const int call : rework.refilled_calls) {
    rework.vertices += drawing_.calls[call].vertices;
    rework.elements += std::ssize(drawing_.calls[call].meshes);
  }
}

Rework ReworkModel::of(ElementId id, Change change) const {
  return of(id, change, [&](MeshId mesh) { return rebuilds_panel(change, mesh); });
}

Rework ReworkModel::of(ElementId id, Change change, const std::function<bool(MeshId)>& rebuilds) const {
  Rework rework;
  std::set<MeshOwner> whole_owners;
  std::set<int> refilled;
  if (resizes(change)) rework.layout_root = layout_root(id);
  if (change == Change::Enable && enables_empty_rect(id)) {
    rework.level = Level::PanelRebuild;
    whole_owners.emplace(UiSystem::Ngui, screen_.nearest<NguiPanel>(id));
  }
  for (const MeshId mesh_id : changed_meshes(id, change)) {
    const Mesh& mesh = drawing_.meshes[mesh_id];
    Level level = ugui_level(change, rework.layout_root);
    if (mesh.system == UiSystem::Ngui) level = rebuilds(mesh_id) ? Level::PanelRebuild : Level::Refill;
    if (level == Level::Refill) {
      refilled.insert(call_of_[mesh_id]);
    } else {
      whole_owners.emplace(mesh.system, mesh.owner);
    }
    rework.level = std::max(rework.level, level);
    rework.changed_vertices += mesh.vertices;
  }
  // Layout moves the element's neighbours, which may be on the canvas above.
  if (rework.layout_root != kNoElement && rework.layout_root != id)
    whole_owners.emplace(UiSystem::Ugui, screen_.nearest<Canvas>(rework.layout_root));
  rework.owners.assign(whole_owners.begin(), whole_owners.end());
  std::ranges::copy_if(refilled, std::back_inserter(rework.refilled_calls),
                       [&](int call) { return !whole_owners.contains(owner_of_call(drawing_, call)); });
  add_up(rework);
  return rework;
}

std::vector<int> redone_calls(const Drawing& drawing, std::span<const Rework> reworks) {
  std::set<MeshOwner> owners;
  std::set<int> refilled;
  for (const Rework& rework : reworks) {
    owners.insert(rework.owners.begin(), rework.owners.end());
    refilled.insert(rework.refilled_calls.begin(), rework.refilled_calls.end());
  }
  std::vector<int> calls;
  for (int call = 0; call < std::ssize(drawing.calls); ++call) {
    if (refilled.contains(call) || owners.contains(owner_of_call(drawing, call))) calls.push_back(call);
  }
  return calls;
}

}  // namespace drydraw::rebuild
