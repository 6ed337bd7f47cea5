#pragma once

#include "models/ui/capture.h"
#include "models/ui/stage.h"

namespace drydraw {

/// Gives `mesh` the captured texture, box and vertices, and one quad to picture it by unless it has some.
/// Returns false when these are a guess: what was hidden is taken to fill its `rect`.
bool use_captured(const Stage& stage, const CapturedMesh& captured, const Box& rect, Mesh& mesh);

}  // namespace drydraw
