#pragma once

#include "analyzer/workspace/workspace.h"
#include "models/rules/check.h"

namespace drydraw {

/// The budgets and rule levels of one screen or file on one device.
rules::RuleSettings rule_settings(const config::Config& config, const std::string& name, const Device& device);
/// Throws UsageError for an override that names an unknown device.
void check_overrides(const Workspace& workspace);
/// Takes findings that are not merged yet.
void mark_suppressed(std::vector<rules::Finding>& findings, const config::Config& config);

}  // namespace drydraw
