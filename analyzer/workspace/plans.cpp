#include "analyzer/workspace/plans.h"

#include "models/simulate.h"

namespace drydraw {

std::vector<ScreenPlan> find_plans(const Workspace& workspace, const std::vector<std::string>& names,
                                   FindingOptions options) {
  // All screens are reviewed first, since one can object to another's suggestion.
  options.merge = false;
  std::map<std::string, std::vector<Finding>> by_screen;
  for (Finding& finding : find_findings(workspace, names, options)) {
    if (!finding.edits.empty()) by_screen[finding.file].push_back(std::move(finding));
  }
  std::vector<std::string> planned;
  planned.reserve(by_screen.size());
  for (const auto& [name, findings] : by_screen) planned.push_back(name);
  std::vector<ScreenPlan> plans(planned.size());
  workspace.for_each_screen(planned, options.device == nullptr ? workspace.device() : *options.device,
                            [&](std::size_t index, const LoadedScreen& loaded) {
                              const Cost cost = simulate(*loaded.screen, *loaded.assets, loaded.device);
                              plans[index] = {summarize(*loaded.screen, cost),
                                              plan_screen(loaded.subject(), cost, by_screen.at(planned[index]))};
                            });
  std::erase_if(plans, [](const ScreenPlan& screen) { return screen.plan.steps.empty(); });
  std::ranges::stable_sort(plans, std::greater{}, [](const ScreenPlan& screen) { return worth(screen.plan.saving); });
  return plans;
}

}  // namespace drydraw
