#pragma once

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/rewrite.h"

namespace drydraw {

/// What gives the project's images and atlases the state that they have in `after`. Throws InputError.
Rewrites asset_rewrites(const Workspace& workspace, const Subject& before, const AssetOverlay& after);

}  // namespace drydraw
