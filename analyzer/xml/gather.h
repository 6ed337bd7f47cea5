#pragma once

#include "analyzer/xml/records.h"
#include "models/ui/device.h"

namespace drydraw::xml {

/// The part of a project that one screen needs, hidden objects included. Declarations have no ids yet.
FileRecord gather_assets(const Screen& screen, const Assets& assets, const Device& device);

}  // namespace drydraw::xml
