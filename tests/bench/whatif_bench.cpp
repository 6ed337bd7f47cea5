#include <benchmark/benchmark.h>

#include "analyzer/source/working_tree.h"
#include "analyzer/workspace/workspace.h"
#include "models/rules/trial.h"
#include "models/simulation/simulate.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw {

namespace {

/// Copies, edits and simulates a masked list of 333 rows, each an image, an icon and a text.
void what_if(benchmark::State& state) {
  const TempProject project;
  project.add_sprite("Assets/icon.png");
  PrefabWriter prefab;
  const PrefabWriter::Id list = prefab.image(PrefabWriter::kRoot, "List", {{0, 0}, {400, 20'000}});
  prefab.script(list, "Mask");
  for (int index = 0; index < 333; ++index) {
    const PrefabWriter::Id row = prefab.image(list, "Row", {{0, 60 * static_cast<float>(index)}, {400, 50}});
    prefab.image(row, "Icon", {{0, 0}, {50, 50}}, "Assets/icon.png");
    prefab.text(row, "Name", {{60, 0}, {300, 50}}, "Iron sword");
  }
  project.add_asset("Assets/List.prefab", prefab.str());
  const Workspace workspace(std::make_shared<WorkingTree>(project.root()), {});
  const LoadedScreen loaded = workspace.load("Assets/List.prefab");
  const Figures before =
      figures_of(*loaded.screen, simulation::simulate(*loaded.screen, *loaded.assets, loaded.device));
  const Edits edits{edit_at("rect-mask", "List")};
  for ([[maybe_unused]] auto round : state)
    benchmark::DoNotOptimize(rules::figures_after(loaded.subject(), before, edits));
}

BENCHMARK(what_if)->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace drydraw
