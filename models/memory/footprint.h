#pragma once

#include <optional>

#include "models/ui/cost.h"
#include "models/ui/device.h"

namespace drydraw {

/// What a texture costs on a device. Nothing when its size is unknown.
std::optional<Footprint> footprint_of(const Texture& texture, const Device& device);

}  // namespace drydraw
