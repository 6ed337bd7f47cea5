#pragma once

#include "models/ui/cost.h"

namespace drydraw::explain {

/// Why a draw call is one of its own, beyond DrawCall::reason.
struct BreakCause {
  /// What keeps it from joining its twin. kNoMesh when it has no twin, or is split by size alone.
  MeshId in_the_way = kNoMesh;
  /// uGUI: the overlaps that lift the call to its layer, from its first mesh downward. Empty when there are none.
  std::vector<MeshId> overlaps;
  /// The chain goes on below `overlaps`.
  bool overlaps_cut = false;
  /// The first few meshes drawn between its twin and it, and how many there are.
  std::vector<MeshId> between;
  std::int64_t between_count = 0;
};

/// One for each draw call.
std::vector<BreakCause> find_break_causes(const Drawing& drawing);
/// The draw call of each mesh.
std::vector<int> calls_of_meshes(const Drawing& drawing);

}  // namespace drydraw::explain
