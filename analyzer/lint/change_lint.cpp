#include <fmt/core.h>

#include "analyzer/changes/change_cause.h"
#include "analyzer/lint/lint.h"
#include "analyzer/lint/survey_diff.h"
#include "analyzer/source/guid_scan.h"
#include "analyzer/workspace/lint_settings.h"

namespace drydraw::lint {

namespace {

bool is_at_or_below(std::string_view name, const std::vector<std::string>& paths) {
  return paths.empty() || std::ranges::any_of(paths, [&](const std::string& path) {
           return path.empty() || path == "." || asset_of(name) == path || name.starts_with(path + '/');
         });
}

/// Null when none of them gains anything.
const rules::Finding* best_remedy(const std::vector<const rules::Finding*>& findings, Metric metric) {
  const auto best =
      std::ranges::max_element(findings, {}, [&](const rules::Finding* finding) { return finding->saving[metric]; });
  return best != findings.end() && (*best)->saving[metric] > 0 ? *best : nullptr;
}

/// A budget's finding gets the figures before and after, and the suggestion that gains most, a new one if any does.
void describe_budget(LintFinding& finding, Metric metric, const SurveyDiff& diff,
                     const std::vector<const rules::Finding*>& new_ones, const Budgets& budgets) {
  const survey::Surveyed& screen = diff.after().files.at(finding.file);
  if (const Figures* old = diff.old_figures(finding.file))
    finding.message = rules::describe_regression(metric, *old, screen.figures, budgets);
  std::vector<const rules::Finding*> all;
  for (const rules::Finding& other : screen.findings) {
    if (!rules::is_suppressed(other)) all.push_back(&other);
  }
  const rules::Finding* best = best_remedy(new_ones, metric);
  if (best == nullptr) best = best_remedy(all, metric);
  if (best == nullptr) return;
  finding.suggestion =
      fmt::format("{} Then: {}.", best->message, rules::describe_outcome(screen.figures, best->saving));
  finding.edits = best->edits;
  finding.saving = best->saving;
}

void add_diff(const SurveyDiff& diff, const Workspace& workspace, const Device& device, LintResult& result) {
  const std::string label = device_label(workspace, device);
  std::vector<rules::Finding> worse = diff.new_or_worse();
  result.suppressed += static_cast<int>(std::erase_if(worse, rules::is_suppressed));
  std::map<std::string_view, std::vector<const rules::Finding*>> by_screen;
  for (const rules::Finding& finding : worse) by_screen[finding.file].push_back(&finding);
  std::vector<LintFinding> findings;
  for (const rules::Finding& finding : worse) {
    findings.push_back({finding, label});
    if (const std::optional<Metric> metric = rules::budget_metric(finding))
      describe_budget(findings.back(), *metric, diff, by_screen[finding.file],
                      rule_settings(workspace.config(), finding.file, device).budgets);
  }
  add_findings(result, findings);
  for (const auto& [name, file] : diff.after().files) {
    const Figures* old = diff.old_figures(name);
    if (file.figures.is_counted())
      result.screens.push_back({name, label, old == nullptr ? std::nullopt : std::optional(*old), file.figures});
  }
  for (const std::string& name : diff.deleted()) {
    if (const Figures& old = *diff.before().find(name); old.is_counted())
      result.screens.push_back({name, label, old, std::nullopt});
  }
  result.unreadable.insert(diff.after().unreadable.begin(), diff.after().unreadable.end());
}

void add_causes(const changes::ChangedProject& project, AffectedScreens affected, LintResult& result) {
  const Workspace& workspace = project.after();
  std::set<std::string> screens;
  for (const LintedScreen& screen : result.screens) screens.insert(screen.file);
  const changes::CauseFinder causes(project, std::move(affected), std::move(screens));
  parallel_for(result.findings.size(), workspace.options().jobs, [&](std::size_t index) {
    LintFinding& finding = result.findings[index];
    causes.explain(finding, *std::ranges::find_if(workspace.devices(), [&](const Device& device) {
                     return device_label(workspace, device) == finding.device;
                   }));
  });
}

/// A file that could not be read before the change is not this change's news.
std::vector<Problem> new_problems(const changes::ChangedProject& project) {
  const std::vector<Problem> old = project.before().problems();
  std::vector<Problem> problems = project.after().problems();
  std::erase_if(problems, [&](const Problem& problem) {
    return !std::ranges::binary_search(project.change().files, problem.file) &&
           std::ranges::binary_search(old, problem);
  });
  return problems;
}

}  // namespace

LintResult lint_change(const changes::ChangedProject& project, const std::vector<std::string>& paths) {
  const Workspace& after = project.after();
  check_overrides(after);
  AffectedScreens affected = project.reached_by(project.change().files);
  std::erase_if(affected, [&](const auto& entry) { return !is_at_or_below(entry.first, paths); });
  survey::Scope::Files changed;
  for (const std::string& file : project.change().files) {
    if (is_at_or_below(file, paths)) changed.emplace(asset_of(file));
  }
  std::vector<SurveyDiff> diffs;
  for (const Device& device : after.devices()) diffs.emplace_back(project, affected, changed, device);
  // The users that are asked next are no part of the change, and neither are their problems.
  LintResult result{.compared = true, .problems = new_problems(project)};
  for (std::size_t index = 0; index < diffs.size(); ++index) {
    diffs[index].ask_users();
    add_diff(diffs[index], after, after.devices()[index], result);
  }
  add_causes(project, std::move(affected), result);
  return result;
}

void keep_common_findings(LintResult& result, const LintResult& against_other_parent) {
  std::map<std::string_view, rules::Level> levels;
  for (const LintFinding& finding : against_other_parent.findings) levels.emplace(finding.fingerprint, finding.level);
  for (LintFinding& finding : result.findings) {
    const auto other = levels.find(finding.fingerprint);
    finding.level = other == levels.end() ? rules::Level::Off : std::min(finding.level, other->second);
  }
  std::erase_if(result.findings, [](const LintFinding& finding) { return finding.level == rules::Level::Off; });
  std::ranges::stable_sort(result.findings, std::greater{}, &rules::Finding::level);
}

}  // namespace drydraw::lint
