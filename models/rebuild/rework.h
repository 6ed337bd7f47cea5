#pragma once

#include <map>
#include <span>

#include "models/ui/cost.h"
#include "models/ui/ngui_components.h"
#include "models/ui/screen.h"

namespace drydraw::rebuild {

/// Says what a change to any element sets off, in uGUI or NGUI.
class ReworkModel {
 public:
  struct Load {
    std::int64_t vertices = 0;
    std::int64_t elements = 0;
  };

  ReworkModel(const Screen& screen, const Drawing& drawing);

  Rework of(const Mover& mover) const;
  /// `rebuilds` says which of the changed NGUI meshes make their panel start over.
  Rework of(const Mover& mover, const std::function<bool(MeshId)>& rebuilds) const;
  /// The meshes that the change itself touches. The rest of their draw calls are bystanders.
  std::vector<MeshId> changed_meshes(const Mover& mover) const;

  /// What is redone with a canvas or a panel. That of a canvas includes what it hides.
  Load load_of(MeshOwner owner) const;

 private:
  bool changes_renderer(const Mover& mover, ElementId element) const;
  bool changes_widget(const Mover& mover, const Mesh& mesh) const;
  void add_canvases(const Mover& mover, Rework& rework, std::set<MeshOwner>& owners) const;
  ElementId layout_root(ElementId id) const;
  bool rebuilds_panel(Change change, MeshId mesh) const;
  bool enables_empty_rect(ElementId id) const;
  void add_up(Rework& rework) const;

  const Screen& screen_;
  const Drawing& drawing_;
  std::vector<int> call_of_;
  std::vector<std::pair<ElementId, MeshId>> by_element_;
  /// By element.
  std::vector<Undrawn> undrawn_;
  std::map<MeshOwner, Load> load_of_owner_;
};

/// The draw calls that any of these reworks redoes, in order.
std::vector<int> redone_calls(const Drawing& drawing, std::span<const Rework> reworks);

}  // namespace drydraw::rebuild
