#pragma once

#include <map>

#include "models/ui/cost.h"
#include "models/ui/stage.h"

namespace drydraw::ugui {

/// What controls do to a graphic from the moment they are enabled, with no tween to play.
struct Look {
  /// Of its CanvasRenderer.
  Color tint;
  std::optional<float> fill;
  /// In place of its own.
  AssetRef sprite;
};

std::map<ElementId, Look> looks_at_rest(const Stage& stage, const Layout& layout);

}  // namespace drydraw::ugui
