// How the simulation grows with the number of elements. Compare the items per second of each size.
#include <benchmark/benchmark.h>

#include <random>

#include "analyzer/survey/survey.h"
#include "analyzer/unity/unity_file.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/sketch.h"

namespace drydraw {

namespace {

void measure(benchmark::State& state, Sketch& sketch) {
  for ([[maybe_unused]] const auto run : state) benchmark::DoNotOptimize(sketch.draw_calls());
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

/// Random depths make many ties, and so use up the search for bounds.
void ngui_widgets(benchmark::State& state, bool ties) {
  std::mt19937 random(1);
  Sketch sketch;
  sketch.add<NguiPanel>(sketch.object(kNoElement));
  for (int index = 0; index < state.range(0); ++index)
    sketch.sprite(0, std::to_string(random() % 6), ties ? static_cast<int>(random() % state.range(0)) : index);
  measure(state, sketch);
}

/// Rows `step` apart: 0 makes a pile.
void ugui_elements(benchmark::State& state, float step) {
  std::mt19937 random(1);
  Sketch sketch;
  for (int index = 0; index < state.range(0); ++index)
    sketch.image(kNoElement, {{0, step * std::floor(static_cast<float>(index) / 4)}, {300, 90}},
                 std::to_string(random() % 6));
  measure(state, sketch);
}

void read_dialect(benchmark::State& state) {
  PrefabWriter prefab;
  const auto root = prefab.rect(PrefabWriter::kRoot, "Root");
  for (int index = 0; index < 5000; ++index) prefab.image(root, "Icon", {{1.25F, 2.5F}, {64, 64}}, "Assets/a.png");
  const std::string text = prefab.str();
  unity::YamlTree tree;
  for ([[maybe_unused]] const auto run : state) {
    for (const unity::UnityObject& object : unity::split_objects(text)) benchmark::DoNotOptimize(object.parse(tree));
  }
  state.SetBytesProcessed(state.iterations() * std::ssize(text));
}

BENCHMARK_CAPTURE(ngui_widgets, distinct, false)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ngui_widgets, tied, true)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ugui_elements, list, 100.0F)->Arg(1'000)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(ugui_elements, pile, 0.0F)->Arg(1'000)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(read_dialect)->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace drydraw
