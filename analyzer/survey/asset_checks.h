#pragma once

#include <vector>

#include "analyzer/workspace/workspace.h"
#include "models/rules/check.h"

namespace drydraw {

/// The settings that apply to a file.
using SettingsOfFile = std::function<RuleSettings(const std::string&)>;

/// The images and atlases that `covers` accepts and that break the import policy.
std::vector<Finding> check_import_policy(const Workspace& workspace, const Device& device,
                                         const std::function<bool(std::string_view)>& covers,
                                         const SettingsOfFile& settings);
/// Reads every .meta of the project.
std::vector<Finding> check_bundles(const Workspace& workspace, const Device& device, const SettingsOfFile& settings);

}  // namespace drydraw
