#pragma once

#include "analyzer/unity/guid_index.h"
#include "analyzer/writeback/rewrite.h"
#include "models/ui/assets.h"
#include "models/ui/screen.h"

namespace drydraw {

/// What turns the file of `before` into `after`. Only that file is changed: an object of a nested prefab gets
/// overrides. Throws InputError for a difference that cannot be written safely.
Rewrites screen_rewrites(const Screen& before, const Screen& after, const Assets& assets, const GuidIndex& index);

}  // namespace drydraw
