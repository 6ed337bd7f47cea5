#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "models/figures/figures.h"
#include "models/rules/finding.h"

namespace drydraw {

/// What makes a finding the same one in another commit: it survives renames and moved lines.
struct FindingKey {
  explicit FindingKey(const Finding& finding)
      : rule(finding.rule),
        asset(finding.cause.file ? finding.cause.file : Guid::from_name(finding.cause_file)),
        object(finding.cause.id) {}
  FindingKey(std::string rule_in, Guid asset_in, FileId object_in)
      : rule(std::move(rule_in)), asset(asset_in), object(object_in) {}

  std::string rule;
  Guid asset;
  FileId object;

  auto operator<=>(const FindingKey&) const = default;
};

/// A finding as `lint` reports it.
struct LintFinding : Finding {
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

  bool blocks() const { return std::ranges::count(findings, Level::Error, &Finding::level) > 0; }
};

}  // namespace drydraw
