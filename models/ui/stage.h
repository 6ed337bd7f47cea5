#pragma once

#include "models/ui/device.h"
#include "models/ui/notes.h"
#include "models/ui/screen.h"

namespace drydraw {

/// What every stage of a simulation reads, and where it leaves its notes.
struct Stage {
  const Screen& screen;
  const Assets& assets;
  const Device& device;
  const LinkIndex& links;
  Notes& notes;
  /// Keep each mesh's quads, for pictures and overdraw.
  bool keep_quads = false;
  /// How many of those are tiles, which a screen may have only so many of.
  mutable std::int64_t kept_tiles = 0;
};

}  // namespace drydraw
