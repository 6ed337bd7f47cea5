#pragma once

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/rewrite.h"
#include "models/atlas/atlas_plan.h"

namespace drydraw {

/// For every screen of the project, in the way that its Sprite Packer mode allows. What `guard` objects to is left
/// out of the plan.
AtlasPlan plan_project_atlases(const Workspace& workspace, const AtlasPlanOptions& options, const WriteGuard& guard);

}  // namespace drydraw
