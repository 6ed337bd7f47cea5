#pragma once

#include <set>

#include "analyzer/changes/changed_project.h"
#include "analyzer/survey/survey.h"
#include "models/lint/regression.h"

namespace drydraw {

/// Says what in a change brought each finding about, and points the finding there. Safe to share among threads.
class CauseFinder {
 public:
  CauseFinder(const ChangedProject& project, const AffectedScreens& affected, const std::vector<LintedScreen>& screens);

  /// Call it once the finding has its fingerprint, which must not depend on the change.
  void explain(LintFinding& finding) const;

 private:
  bool blame_object(LintFinding& finding, Metric metric) const;
  bool blame_missing_asset(LintFinding& finding) const;
  void blame_file(LintFinding& finding, const std::string& file) const;
  std::string reach_of(std::string_view file) const;

  const ChangedProject& project_;
  const AffectedScreens& affected_;
  std::set<std::string, std::less<>> screens_;
  /// From a GUID to the file that changed, which may be the .meta.
  std::map<Guid, std::string> changed_files_;
  std::set<Guid> changed_;
  Once<std::map<Guid, std::string>> left_out_;
  OnceMap<std::string, std::string> reaches_;
};

}  // namespace drydraw
