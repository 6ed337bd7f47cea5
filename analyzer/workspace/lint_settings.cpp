#include "analyzer/workspace/lint_settings.h"

#include <algorithm>

#include "models/base/file_names.h"
#include "models/base/patterns.h"

namespace drydraw {

namespace {

template <class Test>
bool any_or_none_listed(const std::vector<std::string>& patterns, Test test) {
  return patterns.empty() || std::ranges::any_of(patterns, test);
}

bool override_applies(const LintOverride& entry, const std::string& name, const Device& device) {
  const auto is_screen = [&](const std::string& pattern) {
    return matches_name(lower_case(pattern), lower_case(name)) ||
           matches_name(lower_case(pattern), lower_case(file_stem(name)));
  };
  return any_or_none_listed(entry.paths, [&](const std::string& pattern) { return matches_file(pattern, name); }) &&
         any_or_none_listed(entry.screens, is_screen) &&
         any_or_none_listed(entry.devices,
                            [&](const std::string& wanted) { return equal_ignoring_case(wanted, device.name); });
}

void apply_override(const LintOverride& entry, RuleSettings& settings) {
  const auto take = [&]<class Number>(std::string_view key, std::optional<Number>& budget) {
    if (const auto found = entry.budgets.find(key); found != entry.budgets.end())
      budget = std::optional<Number>(found->second);
  };
  take("draw_calls", settings.budgets.draw_calls);
  take("texture_mib", settings.budgets.texture_mib);
  take("game_objects", settings.budgets.game_objects);
  take("vertices", settings.budgets.vertices);
  take("rebuild_vertices", settings.budgets.rebuild_vertices);
  take("overdraw", settings.budgets.overdraw);
  for (const auto& [rule, level] : entry.levels) settings.levels[rule] = level;
}

bool suppresses(const Suppression& suppression, const Finding& finding) {
  return suppression.rule == finding.rule &&
         (suppression.object.empty() || matches_file(suppression.object, finding.path)) &&
         any_or_none_listed(suppression.files, [&](const std::string& pattern) {
           return matches_file(pattern, finding.file) || matches_file(pattern, finding.cause_file);
         });
}

}  // namespace

RuleSettings rule_settings(const Config& config, const std::string& name, const Device& device) {
  RuleSettings settings;
  apply_override(config.lint.everywhere, settings);
  for (const LintOverride& entry : config.lint.overrides) {
    if (override_applies(entry, name, device)) apply_override(entry, settings);
  }
  return settings;
}

void check_overrides(const Workspace& workspace) {
  for (const LintOverride& entry : workspace.config().lint.overrides) {
    try {
      for (const std::string& device : entry.devices) workspace.find_device(device);
    } catch (const UsageError& error) {
      throw UsageError(std::string(kConfigFile), InputError(error.what(), entry.line));
    }
  }
}

std::vector<int> drop_suppressed(std::vector<Finding>& findings, const Config& config) {
  const std::vector<Suppression>& suppressions = config.lint.suppressions;
  std::vector<int> uses(suppressions.size());
  std::erase_if(findings, [&](const Finding& finding) {
    const auto found = std::ranges::find_if(
        suppressions, [&](const Suppression& suppression) { return suppresses(suppression, finding); });
    if (found != suppressions.end()) ++uses[found - suppressions.begin()];
    return found != suppressions.end();
  });
  return uses;
}

}  // namespace drydraw
