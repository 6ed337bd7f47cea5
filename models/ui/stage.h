#pragma once

#include "models/ui/assets.h"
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
};

}  // namespace drydraw
