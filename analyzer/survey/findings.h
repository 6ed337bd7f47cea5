#pragma once

#include <functional>
#include <string>
#include <vector>

#include "analyzer/workspace/workspace.h"
#include "models/rules/check.h"

namespace drydraw {

struct FindingOptions {
  /// The settings of a screen, by its name. Called from any thread. When not set, the configuration's settings
  /// and suppressions apply.
  std::function<RuleSettings(const std::string&)> settings;
  /// Null for the workspace's first.
  const Device* device = nullptr;
  /// False keeps a finding for each screen that a cause reaches, to be filtered before `merge_findings`.
  bool merge = true;
  /// Whether the rules about files, such as merge conflicts, look at this one. When not set, they look at all that were
  /// read.
  std::function<bool(std::string_view)> covers;
  /// Sees each screen as it is simulated, with its index among the names. Called from any thread.
  /// The cost is empty for a file without UI.
  std::function<void(std::size_t, const LoadedScreen&, const Cost&)> visit;
};

/// Runs the rules over the named screens, files without UI included, and ranks what they find.
std::vector<Finding> find_findings(const Workspace& workspace, const std::vector<std::string>& names,
                                   const FindingOptions& options = {});

}  // namespace drydraw
