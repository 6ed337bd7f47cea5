#pragma once

#include "models/ui/cost.h"
#include "models/ui/device.h"

namespace drydraw::memory {

/// What a texture costs on a device. Nothing when its size is unknown.
std::optional<Footprint> footprint_of(const Texture& texture, const Device& device);

}  // namespace drydraw::memory
