#pragma once

#include "analyzer/workspace/workspace.h"

namespace drydraw::pages {

/// The configured devices, then the built-in ones, without the workspace's own.
std::vector<Device> other_devices(const Workspace& workspace);

}  // namespace drydraw::pages
