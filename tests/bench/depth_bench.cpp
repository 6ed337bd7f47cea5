#include <benchmark/benchmark.h>

#include "analyzer/source/working_tree.h"
#include "analyzer/survey/survey.h"
#include "models/simulation/simulate.h"
#include "tests/support/ngui_panels.h"

namespace drydraw {

namespace {

/// All of the optimiser, from a simulated panel of 1,000 widgets to a measured edit.
void plan_depths_of_1000_widgets(benchmark::State& state, optimize::Effort effort) {
  const TempProject project;
  const auto textures = static_cast<int>(state.range(0));
  add_widget_textures(project, textures);
  project.add_asset("Assets/Panel.prefab", random_panel(1, 1000, textures, {1920, 1080}));
  const Workspace workspace(std::make_shared<WorkingTree>(project.root()), {});
  const LoadedScreen loaded = workspace.load("Assets/Panel.prefab");
  const Cost cost = simulation::simulate(*loaded.screen, *loaded.assets, loaded.device);
  for ([[maybe_unused]] const auto iteration : state) {
    const optimize::DepthPlan plan = optimize::plan_depths(loaded.subject(), cost, {effort}).at(0);
    state.counters["draw_calls"] = plan.draw_calls_after;
    state.counters["lower_bound"] = plan.lower_bound;
  }
}

BENCHMARK_CAPTURE(plan_depths_of_1000_widgets, quick, optimize::Effort::Quick)
    ->Arg(3)
    ->Arg(6)
    ->Arg(12)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(plan_depths_of_1000_widgets, thorough, optimize::Effort::Thorough)
    ->Arg(6)
    ->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace drydraw
