#pragma once

#include "models/ui/cost.h"
#include "models/ui/device.h"
#include "models/ui/screen.h"

namespace drydraw {

struct SimulationOptions {
  /// Keep each mesh's quads and glyphs, for pictures and overdraw.
  bool keep_quads = false;
  /// Stop there, and leave the rest of the cost empty.
  bool layout_only = false;
};

/// What a screen costs on a device. A pure function: every command gets its numbers from here.
Cost simulate(const Screen& screen, const Assets& assets, const Device& device, SimulationOptions options = {});

}  // namespace drydraw
