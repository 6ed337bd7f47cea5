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
    : screen_(screen), drawing_(drawing), call_of_(drawing.meshes.size()), undrawn_(drawing.undrawn) {
  for (int call = 0; call < static_cast<int>(drawing.calls.size()); ++call) {
    if (drawing.calls[call].reason == BreakReason::ShaderPass) continue;
    Load& load = load_of_owner_[owner_of_call(drawing, call)];
    load.vertices += drawing.calls[call].vertices;
    load.elements += std::ssize(drawing.calls[call].meshes);
    for (const MeshId mesh : drawing.calls[call].meshes) {
      call_of_[mesh] = call;
      by_element_.emplace_back(drawing.meshes[mesh].element, mesh);
    }
  }
  std::ranges::sort(by_element_);
  // A canvas that draws nothing uploads nothing.
  for (const Undrawn& hidden : undrawn_) {
    const auto found = load_of_owner_.find({UiSystem::Ugui, hidden.owner});
    if (found == load_of_owner_.end() || hidden.vertices == 0) continue;
    found->second.vertices += hidden.vertices;
    ++found->second.elements;
  }
}

ReworkModel::Load ReworkModel::load_of(MeshOwner owner) const {
  const auto found = load_of_owner_.find(owner);
  return found == load_of_owner_.end() ? Load{} : found->second;
}

ElementId ReworkModel::layout_root(ElementId id) const {
  const auto has_group = [&](ElementId other) {
    return other != kNoElement && screen_[other].find_enabled<LayoutGroup>() != nullptr;
  };
  while (has_group(screen_[id].parent)) id = screen_[id].parent;
  return has_group(id) || screen_[id].find_enabled<ContentSizeFitter>() != nullptr ? id : kNoElement;
}

bool ReworkModel::changes_renderer(const Mover& mover, ElementId element) const {
  const Element& changed = screen_[mover.element];
  if (element == mover.element || mover.change == Change::Move) return true;
  if (mover.change == Change::Enable) return !mover.of_component;
  if (mover.change == Change::Alpha) return changed.has<CanvasGroup>();
  if (mover.change != Change::Size) return false;
  // A child stays put when it is anchored to the pivot.
  while (screen_[element].parent != mover.element) element = screen_[element].parent;
  const Transform& child = screen_[element].transform;
  return changed.has<LayoutGroup>() || child.anchor_min != changed.transform.pivot ||
         child.anchor_max != changed.transform.pivot;
}

bool ReworkModel::changes_widget(const Mover& mover, const Mesh& mesh) const {
  if (mover.change != Change::Move)
    return mesh.element == mover.element || mover.change == Change::Enable || mover.change == Change::Alpha;
  // A panel that moves as a whole takes its meshes along untouched.
  return mesh.owner == kNoElement ||
         (!screen_.contains(mover.element, mesh.owner) && !screen_[mesh.owner].find<NguiPanel>()->widgets_are_static);
}

std::vector<MeshId> ReworkModel::changed_meshes(const Mover& mover) const {
  std::vector<MeshId> result;
  const auto end = std::ranges::lower_bound(by_element_, std::pair(screen_[mover.element].end, kNoMesh));
  for (auto at = std::ranges::lower_bound(by_element_, std::pair(mover.element, kNoMesh)); at != end; ++at) {
    const Mesh& mesh = drawing_.meshes[at->second];
    if (mesh.system == UiSystem::Ngui ? changes_widget(mover, mesh) : changes_renderer(mover, mesh.element))
      result.push_back(at->second);
  }
  return result;
}

/// The canvases that a change reaches other than through a drawn mesh.
void ReworkModel::add_canvases(const Mover& mover, Rework& rework, std::set<MeshOwner>& owners) const {
  const auto end = std::ranges::lower_bound(undrawn_, screen_[mover.element].end, {}, &Undrawn::element);
  for (auto at = std::ranges::lower_bound(undrawn_, mover.element, {}, &Undrawn::element); at != end; ++at) {
    // What has no mesh in its canvas still has a place there.
    const bool shows = at->vertices > 0 || mover.change == Change::Move || mover.change == Change::Enable;
    if (!shows || !changes_renderer(mover, at->element) || load_of({UiSystem::Ugui, at->owner}).elements == 0) continue;
    owners.emplace(UiSystem::Ugui, at->owner);
    rework.level = std::max(rework.level, ugui_level(mover.change, rework.layout_root));
    rework.changed_vertices += at->vertices;
    ++rework.changed_renderers;
  }
  if (mover.change == Change::Enable && !mover.of_component) {
    for (const auto& [system, canvas] : std::set(owners)) {
      const ElementId parent = canvas == kNoElement ? kNoElement : screen_[canvas].parent;
      if (system == UiSystem::Ugui && parent != kNoElement) owners.emplace(system, screen_.nearest<Canvas>(parent));
    }
  }
  // Layout moves the element's neighbours, which may be on the canvas above.
  if (rework.layout_root != kNoElement && rework.layout_root != mover.element)
    owners.emplace(UiSystem::Ugui, screen_.nearest<Canvas>(rework.layout_root));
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
    const Load load = load_of(owner);
    rework.vertices += load.vertices;
    rework.elements += load.elements;
  }
  for (const int call : rework.refilled_calls) {
    rework.vertices += drawing_.calls[call].vertices;
    rework.elements += std::ssize(drawing_.calls[call].meshes);
  }
}

Rework ReworkModel::of(const Mover& mover) const {
  return of(mover, [&](MeshId mesh) { return rebuilds_panel(mover.change, mesh); });
}

Rework ReworkModel::of(const Mover& mover, const std::function<bool(MeshId)>& rebuilds) const {
  const ElementId id = mover.element;
  const Change change = mover.change;
  Rework rework;
  std::set<MeshOwner> whole_owners;
  std::set<int> refilled;
  if (resizes(change)) rework.layout_root = layout_root(id);
  if (change == Change::Enable && enables_empty_rect(id)) {
    rework.level = Level::PanelRebuild;
    whole_owners.emplace(UiSystem::Ngui, screen_.nearest<NguiPanel>(id));
  }
  for (const MeshId mesh_id : changed_meshes(mover)) {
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
    rework.changed_renderers += mesh.system == UiSystem::Ugui ? 1 : 0;
  }
  add_canvases(mover, rework, whole_owners);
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
    if (drawing.calls[call].reason == BreakReason::ShaderPass) continue;
    if (refilled.contains(call) || owners.contains(owner_of_call(drawing, call))) calls.push_back(call);
  }
  return calls;
}

}  // namespace drydraw::rebuild
