#pragma once

#include <string>

#include "models/ui/assets.h"
#include "models/ui/device.h"
#include "models/ui/screen.h"

namespace drydraw {

/// A screen with all that it needs, as a file that `read_xml` turns into the same figures.
std::string write_xml(const Screen& screen, const Assets& assets, const Device& device);

}  // namespace drydraw
