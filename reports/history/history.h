#pragma once

#include "models/history/snapshot.h"
#include "reports/common/json.h"
#include "reports/common/terminal.h"

namespace drydraw::history {

/// Everything but its screens and textures.
Json json_of(const Snapshot& snapshot);

/// Each takes the snapshots oldest first.
std::string history_text(const std::vector<Snapshot>& snapshots, const Terminal& terminal);
std::string history_json(const std::vector<Snapshot>& snapshots, const std::vector<Problem>& problems);
std::string history_csv(const std::vector<Snapshot>& snapshots);

}  // namespace drydraw::history
