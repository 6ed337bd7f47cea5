#pragma once

#include "analyzer/workspace/workspace.h"
#include "models/explain/explanation.h"

namespace drydraw {

/// Adds what the configuration has a say in: the rules' suggestions, and the team's cost per vertex.
void add_advice(Explanation& explanation, const Workspace& workspace);

}  // namespace drydraw
