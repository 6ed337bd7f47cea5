#pragma once

#include "models/atlas/asset_users.h"
#include "models/edits/experiment.h"
#include "models/sameness/scene.h"

// Whether players would notice an edit. Suggestions ask before they are offered, and writers for every screen that a
// change reaches.

namespace drydraw::sameness {

/// What a player could see or touch differently in `after`, which needs only its layout. Nothing when they could not.
/// With `ties_may_settle`, NGUI widgets that share a depth may be given an order.
std::optional<std::string> noticeable_change(const Scene& before, const Scene& after, bool ties_may_settle = false);

/// How the edits among these that change assets would spoil a texture or one of its users; nothing when they would not.
/// Throws InputError for an edit that cannot be applied.
std::optional<std::string> spoiled_texture(const Subject& subject, const Edits& edits, const atlas::AssetUsers& users);

}  // namespace drydraw::sameness
