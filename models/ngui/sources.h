#pragma once

#include "models/ui/stage.h"

// NGUI's atlases and fonts can stand in for one another. These follow the chain to its end.

namespace drydraw::ngui {

/// Null, with a note, when the chain is broken or loops.
const NguiAtlas* final_atlas(const Stage& stage, ElementId element, AssetRef ref);
const Font* final_font(const Stage& stage, ElementId element, AssetRef ref);

}  // namespace drydraw::ngui
