#pragma once

#include "analyzer/changes/changed_project.h"
#include "models/lint/result.h"

namespace drydraw::changes {

/// What in a change brought something about.
struct Cause {
  /// The changed file; empty when it was deleted, since a code host cannot point at that.
  std::string file;
  int line = 0;
  /// The object in the screen, if one is to blame.
  std::optional<std::string> path;
  std::string text;
};

/// The one blame, for the hook and the weekly report: it names only files that changed. Safe to share among threads.
class CauseFinder {
 public:
  /// A cause says how many of `screens` it affects.
  CauseFinder(const ChangedProject& project, AffectedScreens affected, std::set<std::string> screens = {});

  /// Nothing when no changed file reaches the screen.
  std::optional<Cause> of_growth(const std::string& screen, Metric metric, const Device& device) const;
  /// Points the finding at its cause. Call it once the finding has its fingerprint, which must not depend on the
  /// change.
  void explain(lint::LintFinding& finding, const Device& device) const;

 private:
  std::optional<Cause> changed_object(const std::string& screen, Metric metric, const Device& device) const;
  std::optional<Cause> of_missing(Guid asset) const;
  Cause changed_file(const std::string& file) const;
  std::string reach_of(std::string_view file) const;

  const ChangedProject& project_;
  AffectedScreens affected_;
  std::set<std::string> screens_;
  /// From a GUID to the file that changed, which may be the .meta.
  std::map<Guid, std::string> changed_files_;
  std::set<Guid> changed_;
  Once<std::map<Guid, std::string>> left_out_;
  OnceMap<std::string, std::string> reaches_;
};

}  // namespace drydraw::changes
