#pragma once

#include "analyzer/fix/draft.h"
#include "models/atlas/atlas_plan.h"

namespace drydraw::fix {

bool is_packer_off(const Workspace& workspace);
/// The project with its Sprite Packer on, and the atlases that this wakes made fit for UI. Throws InputError when one
/// of them would spoil a sprite.
Draft with_packer_on(const Draft& draft, std::vector<std::string>& woken);

atlas::AtlasPlan plan_project_atlases(const Workspace& workspace, const atlas::AtlasPlanOptions& options,
                                      const writeback::WriteGuard& guard);

}  // namespace drydraw::fix
