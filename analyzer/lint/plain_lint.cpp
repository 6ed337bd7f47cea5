#include <iterator>

#include "analyzer/lint/lint.h"
#include "analyzer/survey/audit_files.h"
#include "analyzer/workspace/lint_settings.h"
#include "analyzer/workspace/naming_file.h"

namespace drydraw::lint {

namespace {

Baseline load_baseline(const Workspace& workspace, std::vector<Problem>& problems) {
  const std::string file(kBaselineFile);
  return naming_file(file, [&] { return Baseline{workspace.source().read(file).value_or(""), problems}; });
}

void add_unused_suppressions(const Workspace& workspace, const std::set<std::size_t>& used, LintResult& result) {
  const std::vector<config::Suppression>& all = workspace.config().lint.suppressions;
  std::vector<const config::Suppression*> unused;
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!used.contains(index)) unused.push_back(&all[index]);
  }
  if (unused.empty()) return;
  std::vector<LintFinding> findings;
  for (rules::Finding& finding : survey::audit_files(workspace, {}, workspace.device(), {rules::every_rule}, unused))
    findings.push_back({std::move(finding)});
  add_findings(result, findings);
}

}  // namespace

LintResult lint_state(const Workspace& workspace, const survey::Scope& scope, bool use_baseline) {
  check_overrides(workspace);
  const bool whole_project = !scope.files;
  LintResult result;
  const Baseline baseline = use_baseline ? load_baseline(workspace, result.problems) : Baseline();
  std::set<std::size_t> used_suppressions;
  for (const Device& device : workspace.devices()) {
    survey::Survey survey = survey::take_survey(workspace, scope, device, {{rules::every_rule}});
    std::vector<rules::Finding> found = survey.findings_with_suppressed();
    if (whole_project) result.stale_entries += baseline.count_stale(device_key(workspace, device), found);
    for (const rules::Finding& finding : found) {
      if (finding.suppression) used_suppressions.insert(*finding.suppression);
    }
    result.suppressed += static_cast<int>(std::erase_if(found, rules::is_suppressed));
    result.accepted += baseline.drop_accepted(device_key(workspace, device), found);
    const std::string label = device_label(workspace, device);
    std::vector<LintFinding> findings;
    findings.reserve(found.size());
    for (rules::Finding& finding : found) findings.push_back({std::move(finding), label});
    add_findings(result, findings);
    result.unreadable.merge(survey.unreadable);
    for (auto& [name, file] : survey.files) {
      if (file.figures.is_counted()) result.screens.push_back({name, label, std::nullopt, std::move(file.figures)});
    }
  }
  if (whole_project) add_unused_suppressions(workspace, used_suppressions, result);
  std::ranges::copy(workspace.problems(), std::back_inserter(result.problems));
  return result;
}

Baseline updated_baseline(const Workspace& workspace, const survey::Scope& scope) {
  check_overrides(workspace);
  std::vector<Problem> damaged;
  Baseline baseline = load_baseline(workspace, damaged);
  for (const Device& device : workspace.devices()) {
    if (!scope.files) baseline.forget(device_key(workspace, device));
    baseline.accept(device_key(workspace, device),
                    survey::take_survey(workspace, scope, device, {{rules::every_rule}}).findings());
  }
  return baseline;
}

Judgement judge(const Workspace& workspace, const survey::Survey& survey) {
  Judgement judgement{.errors = survey.findings()};
  for (const auto& [name, file] : survey.files) {
    const Budgets budgets = rule_settings(workspace.config(), name, workspace.device()).budgets;
    Verdict& verdict = judgement.verdicts[name];
    for (const MetricRow& metric : metrics()) {
      if (budgets[metric.id]) verdict.limits[metric.id] = metric.limit(*budgets[metric.id]);
      if (over_budget(metric.id, file.figures, budgets) != Excess::None)
        verdict.standing[metric.id] = Verdict::Standing::Over;
    }
  }
  std::vector<Problem> damaged;
  std::erase_if(judgement.errors, [](const rules::Finding& finding) { return finding.level != rules::Level::Error; });
  load_baseline(workspace, damaged).drop_accepted(device_key(workspace, workspace.device()), judgement.errors);
  for (const rules::Finding& error : judgement.errors) {
    if (const std::optional<Metric> metric = rules::budget_metric(error))
      judgement.verdicts[error.file].standing[*metric] = Verdict::Standing::Blocks;
  }
  judgement.errors = rules::merge_findings(std::move(judgement.errors));
  return judgement;
}

}  // namespace drydraw::lint
