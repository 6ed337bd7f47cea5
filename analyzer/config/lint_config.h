#pragma once

#include "analyzer/config/typed_yaml.h"
#include "models/rules/finding.h"

namespace drydraw::config {

/// Budgets and rule levels for the screens that match. An empty list matches all.
struct LintOverride {
  std::vector<std::string> paths;
  std::vector<std::string> screens;
  std::vector<std::string> devices;
  /// Nothing lifts the budget.
  std::map<Metric, std::optional<double>> budgets;
  std::map<std::string, rules::Level, std::less<>> levels;
  int line = 0;
};

/// Findings that the team has looked at and decided to keep.
struct Suppression {
  std::string rule;
  /// Patterns for the screen or the file of the cause, and for the object. Empty matches all.
  std::vector<std::string> files;
  std::string object;
  std::string reason;
  int line = 0;
};

struct LintConfig {
  /// `budgets` and `rules`.
  LintOverride everywhere;
  /// Later ones win.
  std::vector<LintOverride> overrides;
  std::vector<Suppression> suppressions;
};

void read_budgets(const TypedValue& section, LintOverride& into);
void read_rule_levels(const TypedValue& section, LintOverride& into);
std::vector<LintOverride> read_overrides(const TypedValue& section);
std::vector<Suppression> read_suppressions(const TypedValue& section);

}  // namespace drydraw::config
