#pragma once

#include "analyzer/xml/records.h"

namespace drydraw::xml {

/// Fills in what a hand-written file leaves out. `names` has each asset that the file names without a GUID.
void complete_assets(FileRecord& file, const Screen& screen, const std::map<AssetRef, std::string>& names);

}  // namespace drydraw::xml
