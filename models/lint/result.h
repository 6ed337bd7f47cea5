#pragma once

#include "models/rules/finding.h"

namespace drydraw::lint {

/// A finding as `lint` reports it.
struct LintFinding : rules::Finding {
  /// Set only when several devices are checked.
  std::string device;
  /// 32 hex digits, unique in one result.
  std::string fingerprint;
  /// In a comparison: what in the change brought it about, and a suggestion with the figures after it.
  std::string change;
  std::string suggestion;
};

struct LintedScreen {
  std::string file;
  /// Set only when several devices are checked.
  std::string device;
  /// Nothing for a new screen, or a deleted one.
  std::optional<Figures> before;
  std::optional<Figures> after;

  /// False for a scene that is checked only for its GameObjects.
  bool has_ui() const { return (before && before->has_ui) || (after && after->has_ui); }
};

struct LintResult {
  /// Two states were compared, and the findings are only those that are new or worse.
  bool compared = false;
  /// Ranked, errors first.
  std::vector<LintFinding> findings;
  std::vector<LintedScreen> screens;
  std::vector<Problem> problems;
  /// The screens that could not be read at all.
  std::set<std::string> unreadable;
  /// Findings left out because of suppressions or the baseline, and entries of the baseline that match nothing.
  int suppressed = 0;
  int accepted = 0;
  int stale_entries = 0;
  /// From the top of the repository to the project, ending in a slash unless it is empty.
  std::string prefix;

  bool blocks() const { return std::ranges::count(findings, rules::Level::Error, &rules::Finding::level) > 0; }
};

}  // namespace drydraw::lint
