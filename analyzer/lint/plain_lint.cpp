#include "analyzer/lint/plain_lint.h"

#include <fmt/format.h>

#include <numeric>

#include "analyzer/workspace/dependencies.h"
#include "analyzer/workspace/naming_file.h"

namespace drydraw {

namespace {

Baseline load_baseline(const Workspace& workspace, std::vector<Problem>& problems) {
  const std::string file(kBaselineFile);
  return naming_file(file, [&] { return Baseline{workspace.source().read(file).value_or(""), problems}; });
}

Survey survey_as_configured(const Workspace& workspace, const SurveyScope& scope, const Device& device) {
  return survey(workspace, scope, device,
                [&](const std::string& name) { return rule_settings(workspace.config(), name, device); });
}

std::vector<LintFinding> unused_suppressions(const Workspace& workspace, const std::vector<int>& uses) {
  const std::string file(kConfigFile);
  const Rule& rule = *find_rule("unused-suppression");
  const Level level = rule_settings(workspace.config(), file, workspace.device()).level_of(rule);
  std::vector<LintFinding> findings;
  for (std::size_t index = 0; index < uses.size() && level != Level::Off; ++index) {
    const Suppression& suppression = workspace.config().lint.suppressions[index];
    if (uses[index] > 0) continue;
    const Guid identity = Guid::from_name(fmt::format(
        "{} {} {} {}", suppression.rule, fmt::join(suppression.files, " "), suppression.object, suppression.reason));
    findings.push_back(
        {{.rule = std::string(rule.id),
          .level = level,
          .file = file,
          .cause = {identity, FileId::None, suppression.line},
          .cause_file = file,
          .message = fmt::format("This suppression of {} matches no finding; remove it.", suppression.rule)}});
  }
  return findings;
}

}  // namespace

LintResult lint_state(const Workspace& workspace, const SurveyScope& scope, bool use_baseline) {
  check_overrides(workspace);
  const bool whole_project = !scope.files;
  LintResult result;
  const Baseline baseline = use_baseline ? load_baseline(workspace, result.problems) : Baseline();
  std::vector<int> uses(workspace.config().lint.suppressions.size());
  for (const Device& device : workspace.devices()) {
    Survey found = survey_as_configured(workspace, scope, device);
    const std::string label = device_label(workspace, device);
    if (whole_project) result.stale_entries += baseline.count_stale(device_key(workspace, device), found.findings);
    std::ranges::transform(uses, drop_suppressed(found.findings, workspace.config()), uses.begin(), std::plus{});
    result.accepted += baseline.drop_accepted(device_key(workspace, device), found.findings);
    std::vector<LintFinding> findings;
    for (Finding& finding : found.findings) findings.push_back({std::move(finding), label});
    add_findings(result, findings);
    std::ranges::copy_if(scope.names, std::inserter(result.unreadable, result.unreadable.end()),
                         [&](const std::string& name) { return !found.figures.contains(name); });
    for (const std::string& name : found.screens)
      result.screens.push_back({name, label, std::nullopt, std::move(found.figures.at(name))});
  }
  result.suppressed = std::accumulate(uses.begin(), uses.end(), 0);
  if (whole_project) add_findings(result, unused_suppressions(workspace, uses));
  std::ranges::copy(workspace.problems(), std::back_inserter(result.problems));
  return result;
}

SurveyScope scope_reached_by(const Workspace& workspace, const std::vector<std::string>& files) {
  SurveyScope scope{.files = std::set<std::string, std::less<>>()};
  for (const std::string& file : files) scope.files->emplace(asset_of(file));
  for (const auto& [name, origin] : Dependencies(workspace).users_of(files)) scope.names.push_back(name);
  return scope;
}

Baseline updated_baseline(const Workspace& workspace, const SurveyScope& scope) {
  check_overrides(workspace);
  std::vector<Problem> damaged;
  Baseline baseline = load_baseline(workspace, damaged);
  for (const Device& device : workspace.devices()) {
    Survey found = survey_as_configured(workspace, scope, device);
    drop_suppressed(found.findings, workspace.config());
    if (!scope.files) baseline.forget(device_key(workspace, device));
    baseline.accept(device_key(workspace, device), found.findings);
  }
  return baseline;
}

}  // namespace drydraw
