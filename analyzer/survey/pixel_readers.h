#pragma once

#include "analyzer/workspace/workspace.h"

namespace drydraw::survey {

/// The game's scripts that read the pixels of a texture which they did not make, and so need Read/Write. Sorted.
std::vector<std::string> find_pixel_readers(const Workspace& workspace);

}  // namespace drydraw::survey
