#include "analyzer/fix/gate.h"

#include <fmt/format.h>

#include <iterator>

#include "analyzer/source/guid_scan.h"
#include "analyzer/workspace/dependencies.h"
#include "models/base/file_names.h"
#include "models/figures/totals.h"
#include "models/rules/regression.h"
#include "models/sameness/sameness.h"
#include "models/simulation/simulate.h"

namespace drydraw::fix {

namespace {

bool guards(const rules::Rule& rule, rules::Level level) {
  return level == rules::Level::Error || (rule.is_budget && level != rules::Level::Off);
}

}  // namespace

Gate::Gate(Draft start, std::function<bool(const rules::Rule&, rules::Level)> wanted)
    : draft_(std::make_unique<Draft>(std::move(start))) {
  wants_.rules.wanted = [wanted = std::move(wanted)](const rules::Rule& rule, rules::Level level) {
    return guards(rule, level) || (wanted && wanted(rule, level));
  };
}

std::vector<rules::Finding> Gate::measure(survey::Scope scope) {
  std::erase_if(scope.names, [&](const std::string& name) { return survey_.files.contains(name); });
  survey::Survey more = survey::take_survey(workspace(), scope, workspace().device(), wants_);
  std::vector<rules::Finding> audited = std::exchange(more.audited, {});
  survey_.absorb(std::move(more));
  return audited;
}

survey::Survey Gate::survey_after(const Workspace& after, const survey::Scope& scope, Leeway leeway,
                                  Trial& trial) const {
  std::mutex mutex;
  survey::Wants wants = wants_;
  if (leeway != Leeway::Anything)
    wants.visit = [&](const survey::State& state) {
      if (!state.figures.has_ui) return;
      const LoadedScreen old = workspace().load(state.figures.file);
      const Cost laid_out = simulation::simulate(*old.screen, *old.assets, old.device,
                                                 {.until = simulation::SimulationOptions::Until::Layout});
      const std::optional<std::string> noticed =
          sameness::noticeable_change({{*old.screen, *old.assets, laid_out}, old.device},
                                      {state.simulated(), old.device}, leeway == Leeway::SettledTies);
      const std::lock_guard lock(mutex);
      if (noticed) trial.broken_promises[state.figures.file] = fmt::format("in {}, {}", state.figures.file, *noticed);
    };
  return survey::take_survey(after, scope, after.device(), wants);
}

Gate::Trial Gate::tried(Draft::Changes changes, const Check& check, Leeway leeway) {
  std::vector<std::string> files;
  survey::Scope scope;
  for (const auto& [path, change] : changes) {
    if (const auto made = draft_->changes().find(path);
        made != draft_->changes().end() && made->second.after == change.after)
      continue;
    files.push_back(path);
    scope.files->emplace(asset_of(path));
  }
  Trial trial{std::make_unique<Draft>(draft_->with(std::move(changes)))};
  const Workspace& after = trial.draft->workspace();
  scope.names = names_of(workspace().dependencies().affected_since(after, files));
  const std::vector<rules::Finding> old_audit = measure(scope);
  std::erase_if(scope.names, [&](const std::string& name) { return !survey_.files.contains(name); });
  const bool changes_objects =
      std::ranges::any_of(files, [](const std::string& file) { return is_prefab(file) || is_scene(file); });
  trial.after = survey_after(after, scope, changes_objects ? leeway : Leeway::Anything, trial);
  for (const std::string& name : scope.names) {
    const Figures* now = trial.after.find(name);
    const std::optional<std::string> broken =
        now == nullptr ? name + " could not be read afterwards" : check({*survey_.find(name), *now});
    if (broken) trial.broken_promises.try_emplace(name, *broken);
  }
  find_new_errors(old_audit, trial);
  return trial;
}

void Gate::find_new_errors(const std::vector<rules::Finding>& old_audit, Trial& trial) const {
  std::vector<rules::Finding> before = old_audit;
  for (const auto& [name, file] : trial.after.files)
    std::ranges::copy(survey_.files.at(name).findings, std::back_inserter(before));
  const rules::OldFindings old(before);
  for (const rules::Finding& finding : trial.after.findings()) {
    if (!guards(*rules::find_rule(finding.rule), finding.level) ||
        old.trend_of(finding, rules::FindingKey(finding), survey_.find(finding.file), trial.after.find(finding.file)) <
            Trend::LikelyWorse)
      continue;
    trial.new_errors.try_emplace(
        finding.file, fmt::format("{} would be worse by the rule {}: {}", finding.file, finding.rule, finding.message));
  }
}

void Gate::accept(Trial trial) {
  for (const auto& [name, file] : trial.after.files) originals_.try_emplace(name, *survey_.find(name));
  trial.after.audited.clear();
  survey_.absorb(std::move(trial.after));
  draft_ = std::move(trial.draft);
}

void Gate::sum_up(const std::vector<std::string>& names, FixOutcome& outcome) const {
  const std::set<std::string_view> named(names.begin(), names.end());
  std::vector<Figures> before;
  std::vector<Figures> after;
  for (const auto& [name, file] : survey_.files) {
    const auto original = originals_.find(name);
    const ScreenChange change{original == originals_.end() ? file.figures : original->second, file.figures};
    if (!file.figures.has_ui || (!figures_differ(change) && !named.contains(name))) continue;
    if (figures_differ(change)) outcome.screens.push_back(change);
    before.push_back(change.before);
    after.push_back(change.after);
  }
  outcome.totals = {totals_of(before), totals_of(after)};
  outcome.changes = draft_->file_changes();
}

}  // namespace drydraw::fix
