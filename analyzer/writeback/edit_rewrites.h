#pragma once

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/rewrite.h"

namespace drydraw {

/// The changes to files that have the effect of `edits` on `subject`. Throws InputError for edits that cannot be
/// applied, or not written safely. A `fill` must be the last.
Rewrites edit_rewrites(const Workspace& workspace, const Subject& subject, const Edits& edits);

}  // namespace drydraw
