#include "analyzer/workspace/lint_settings.h"

#include "analyzer/unity/properties.h"
#include "models/base/file_names.h"
#include "models/base/patterns.h"

namespace drydraw {

namespace {

template <class Test>
bool any_or_none_listed(const std::vector<std::string>& patterns, Test test) {
  return patterns.empty() || std::ranges::any_of(patterns, test);
}

bool override_applies(const config::LintOverride& entry, const std::string& name, const Device& device) {
  const auto is_screen = [&](const std::string& pattern) {
    return matches_name(lower_case(pattern), lower_case(name)) ||
           matches_name(lower_case(pattern), lower_case(file_stem(name)));
  };
  return any_or_none_listed(entry.paths, [&](const std::string& pattern) { return matches_file(pattern, name); }) &&
         any_or_none_listed(entry.screens, is_screen) &&
         any_or_none_listed(entry.devices,
                            [&](const std::string& wanted) { return equal_ignoring_case(wanted, device.name); });
}

void apply_override(const config::LintOverride& entry, rules::RuleSettings& settings) {
  for (const auto& [metric, budget] : entry.budgets) settings.budgets[metric] = budget;
  for (const auto& [rule, level] : entry.levels) settings.levels[rule] = level;
}

bool suppresses(const config::Suppression& suppression, const rules::Finding& finding) {
  return suppression.rule == finding.rule &&
         (suppression.object.empty() || matches_file(suppression.object, finding.path)) &&
         any_or_none_listed(suppression.files, [&](const std::string& pattern) {
           return matches_file(pattern, finding.file) || matches_file(pattern, finding.cause_file);
         });
}

}  // namespace

rules::RuleSettings rule_settings(const config::Config& config, const std::string& name, const Device& device) {
  rules::RuleSettings settings;
  for (const MetricRow& metric : metrics()) settings.budgets[metric.id] = metric.default_budget;
  apply_override(config.lint.everywhere, settings);
  for (const config::LintOverride& entry : config.lint.overrides) {
    if (override_applies(entry, name, device)) apply_override(entry, settings);
  }
  for (const rules::Rule& rule : rules::rules()) {
    if (rule.is_budget && settings.level_of(rule) == rules::Level::Off) settings.budgets[*rule.metric].reset();
  }
  return settings;
}

void check_overrides(const Workspace& workspace) {
  for (const config::LintOverride& entry : workspace.config().lint.overrides) {
    try {
      for (const std::string& device : entry.devices) workspace.find_device(device);
    } catch (const UsageError& error) {
      throw UsageError(std::string(config::kConfigFile), InputError(error.what(), entry.line));
    }
  }
}

void mark_suppressed(std::vector<rules::Finding>& findings, const config::Config& config) {
  const std::vector<config::Suppression>& suppressions = config.lint.suppressions;
  for (rules::Finding& finding : findings) {
    const auto found = std::ranges::find_if(
        suppressions, [&](const config::Suppression& suppression) { return suppresses(suppression, finding); });
    if (found != suppressions.end()) finding.suppression = found - suppressions.begin();
  }
}

}  // namespace drydraw
