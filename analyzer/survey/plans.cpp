#include "analyzer/survey/plans.h"

#include "analyzer/workspace/lint_settings.h"
#include "models/simulation/simulate.h"

namespace drydraw {

std::vector<ScreenPlan> find_plans(const Workspace& workspace, const std::vector<std::string>& names) {
  const auto settings = [&](const std::string& name) {
    return rule_settings(workspace.config(), name, workspace.device());
  };
  // All screens are reviewed first, since one can object to another's suggestion.
  std::vector<Finding> all = find_findings(workspace, names, {.settings = settings, .merge = false});
  drop_suppressed(all, workspace.config());
  std::map<std::string, std::vector<Finding>> by_screen;
  for (Finding& finding : all) {
    if (!finding.edits.empty()) by_screen[finding.file].push_back(std::move(finding));
  }
  std::vector<std::string> planned;
  planned.reserve(by_screen.size());
  for (const auto& [name, findings] : by_screen) planned.push_back(name);
  std::vector<ScreenPlan> plans(planned.size());
  workspace.for_each_screen(planned, workspace.device(), [&](std::size_t index, const LoadedScreen& loaded) {
    const Cost cost = simulate(*loaded.screen, *loaded.assets, loaded.device);
    plans[index] = {summarize(*loaded.screen, cost), plan_screen(loaded.subject(), cost, by_screen.at(planned[index]))};
  });
  std::erase_if(plans, [](const ScreenPlan& screen) { return screen.plan.steps.empty(); });
  std::ranges::stable_sort(plans, std::greater{}, [](const ScreenPlan& screen) { return worth(screen.plan.saving); });
  return plans;
}

}  // namespace drydraw
