#pragma once

#include "models/atlas/packing.h"

namespace drydraw::atlas {

/// What the atlases have gained since the plan began, the most widely loaded first. `roles` are the new ones', by name.
std::vector<PlannedAtlas> summarize_atlases(const Packing& packing,
                                            const std::map<std::string, PlannedAtlas::Role>& roles);

}  // namespace drydraw::atlas
