#pragma once

#include "models/ui/texture.h"

namespace drydraw::config {

/// A short word that changes with the resolution, and with the sections of a valid drydraw.yaml that change
/// figures. Comments, spacing, budgets and rule levels do not count.
std::string settings_digest(const std::string& config_text, PixelSize resolution);

}  // namespace drydraw::config
