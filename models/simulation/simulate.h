#pragma once

#include "models/ui/cost.h"
#include "models/ui/device.h"
#include "models/ui/screen.h"

namespace drydraw::simulation {

struct SimulationOptions {
  /// Keep each mesh's quads and glyphs, for pictures and overdraw.
  bool keep_quads = false;
  /// It keeps them too.
  bool overdraw = false;
  enum class Until { Layout, Drawing, End };
  /// The rest of the cost stays empty.
  Until until = Until::End;
  /// For a search: when uGUI's guess is no lower than this, its range is left as wide as it can be, which is quicker.
  int ugui_calls_to_beat = std::numeric_limits<int>::max();
};

/// What a screen costs on a device. A pure function: every command gets its numbers from here.
Cost simulate(const Screen& screen, const Assets& assets, const Device& device, SimulationOptions options = {});

}  // namespace drydraw::simulation
