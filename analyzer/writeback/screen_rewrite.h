#pragma once

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/rewrite.h"

namespace drydraw {

/// What turns the file of `before` into `after`. Only that file is changed: what differs in a nested prefab becomes a
/// change of its instance. Throws InputError for a difference that cannot be written safely.
Rewrites screen_rewrites(const Workspace& workspace, const Screen& before, const Subject& after);

}  // namespace drydraw
