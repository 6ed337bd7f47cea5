#pragma once

#include <string>
#include <vector>

#include "analyzer/workspace/workspace.h"
#include "models/lint/result.h"

namespace drydraw {

/// Takes the findings of one device. Merges those of one cause, and gives each its fingerprint.
void add_findings(LintResult& result, const std::vector<LintFinding>& findings);
/// Tells the workspace's devices apart: the name, with the resolution when several are checked.
std::string device_key(const Workspace& workspace, const Device& device);
/// The same when the workspace has several devices, and otherwise nothing.
std::string device_label(const Workspace& workspace, const Device& device);

}  // namespace drydraw
