#pragma once

#include <set>

#include "analyzer/workspace/lint_settings.h"
#include "models/lint/result.h"

namespace drydraw {

/// The findings and figures of some screens on one device.
struct Survey {
  /// One for each screen that a cause reaches, ranked.
  std::vector<Finding> findings;
  /// By name, of every file that could be read, with UI or without.
  std::map<std::string, Figures> figures;
  /// The names that hold UI or are scenes.
  std::set<std::string> screens;
};

/// What to look at.
struct SurveyScope {
  std::vector<std::string> names;
  /// The assets and folders that the rules about files look at; all when not set.
  std::optional<std::set<std::string, std::less<>>> files;

  /// The screens and files at or below `paths`; the whole project when there are none.
  static SurveyScope of_paths(const Workspace& workspace, const std::vector<std::string>& paths);
};

Survey survey(const Workspace& workspace, const SurveyScope& scope, const Device& device,
              const std::function<RuleSettings(const std::string&)>& settings);

/// Takes the findings of one device. Merges those of one cause, and gives each its fingerprint.
void add_findings(LintResult& result, const std::vector<LintFinding>& findings);
/// Tells the workspace's devices apart: the name, with the resolution when several are checked.
std::string device_key(const Workspace& workspace, const Device& device);
/// The same when the workspace has several devices, and otherwise nothing.
std::string device_label(const Workspace& workspace, const Device& device);

}  // namespace drydraw
