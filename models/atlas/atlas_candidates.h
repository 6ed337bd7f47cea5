#pragma once

#include "models/atlas/atlas_groups.h"
#include "models/atlas/packing.h"

namespace drydraw::atlas {

struct AtlasCandidates {
  /// One for each image that may be packed, and one for each atlas that may grow.
  std::vector<AtlasGroup> groups;
  /// The files that are better left loose, by the reason.
  std::map<std::string, std::vector<std::string>> loose;
};

AtlasCandidates find_atlas_candidates(const Packing& packing);

}  // namespace drydraw::atlas
