#pragma once

#include "analyzer/workspace/workspace.h"
#include "reports/analyze/analysis.h"

namespace drydraw {

struct AnalysisOptions {
  bool elements = false;
  bool overdraw = false;
};

/// Simulates the screens at or below `paths`; the whole project when there are none.
Analysis analyze_screens(const Workspace& workspace, const std::vector<std::string>& paths, const Device& device,
                         AnalysisOptions options = {});

}  // namespace drydraw
