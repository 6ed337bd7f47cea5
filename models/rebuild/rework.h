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
  ReworkModel(const Screen& screen, const Drawing& drawing);

  Rework of(ElementId id, Change change) const;
  /// `rebuilds` says which of the changed NGUI meshes make their panel start over.
  Rework of(ElementId id, Change change, const std::function<bool(MeshId)>& rebuilds) const;
  /// The meshes that the change itself touches. The rest of their draw calls are bystanders.
  std::vector<MeshId> changed_meshes(ElementId id, Change change) const;

 private:
  struct Load {
    std::int64_t vertices = 0;
    std::int64_t elements = 0;
  };

  bool changes(ElementId id, Change change, const Mesh& mesh) const;
  ElementId layout_root(ElementId id) const;
  bool rebuilds_panel(Change change, MeshId mesh) const;
  bool enables_empty_rect(ElementId id) const;
  void add_up(Rework& rework) const;

  const Screen& screen_;
  const Drawing& drawing_;
  std::vector<int> call_of_;
  std::vector<std::pair<ElementId, MeshId>> by_element_;
  std::map<MeshOwner, Load> load_of_owner_;
};

/// The draw calls that any of these reworks redoes, in order.
std::vector<int> redone_calls(const Drawing& drawing, std::span<const Rework> reworks);

}  // namespace drydraw::rebuild
