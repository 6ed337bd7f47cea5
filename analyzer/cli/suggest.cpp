#include "analyzer/cli/commands.h"
#include "analyzer/survey/survey.h"
#include "analyzer/workspace/lint_settings.h"
#include "reports/whatif/formats.h"

namespace drydraw::cli {

namespace {

/// For each of the screens that has one, the most rewarding first.
std::vector<rules::ScreenPlan> find_plans(const Workspace& workspace, const std::vector<std::string>& names) {
  std::vector<rules::ScreenPlan> plans(names.size());
  const auto plan = [&](const survey::State& state) {
    const std::string& name = state.figures.file;
    plans[std::ranges::lower_bound(names, name) - names.begin()] = {
        state.figures, rules::plan_screen(state.loaded.subject(), state.cost, state.findings,
                                          rule_settings(workspace.config(), name, workspace.device()).budgets)};
  };
  survey::take_survey(workspace, {names}, workspace.device(), {.rules = {rules::screen_rules}, .visit = plan});
  std::erase_if(plans, [](const rules::ScreenPlan& screen) { return screen.plan.steps.empty(); });
  std::ranges::stable_sort(plans, std::greater{},
                           [](const rules::ScreenPlan& screen) { return worth(screen.plan.saving); });
  return plans;
}

int suggest_plans(Invocation& invocation, bool all) {
  const Workspace& workspace = invocation.workspace();
  const std::vector<std::string> names = workspace.screen_names(invocation.paths());
  if (invocation.format == "yaml" && names.size() != 1)
    throw UsageError("--format yaml writes the edits of one screen; name one");
  if (names.size() == 1 && invocation.arguments.size() == 1 && invocation.paths() == names) invocation.load_argument();
  const std::vector<rules::ScreenPlan> plans = find_plans(workspace, names);
  if (invocation.format == "yaml") {
    invocation.emit(whatif::edits_file_text(plans.empty() ? Edits{} : plans.front().plan.edits));
  } else {
    invocation.emit(invocation.format == "json" ? whatif::plans_json(plans, workspace.problems())
                                                : whatif::plans_text(plans, invocation.terminal(), all));
  }
  return 0;
}

}  // namespace

void add_suggest(Command& program) {
  const auto all = std::make_shared<bool>(false);
  program
      .add("suggest", "Plan the few edits that together save most on each screen",
           "drydraw suggest Assets/UI/Shop.prefab")
      .paths()
      .common({"text", "json", "yaml"})
      .flag("--all", *all, "Print every screen's plan, not only the best two")
      .run([all](Invocation& invocation) { return suggest_plans(invocation, *all); });
}

}  // namespace drydraw::cli
