#include "tests/fuzz/targets/targets.h"

#include "analyzer/source/working_tree.h"
#include "models/simulation/simulate.h"
#include "tests/fuzz/fuzz_target.h"
#include "tests/support/temp_project.h"

namespace drydraw {

std::span<const FuzzTarget> fuzz_targets() {
  static constexpr auto kTargets = std::to_array<FuzzTarget>({{"prefab", fuzz_prefab, prefab_seeds},
                                                              {"xml", fuzz_xml, xml_seeds},
                                                              {"text", fuzz_text, text_seeds},
                                                              {"edits", fuzz_edits, edits_seeds}});
  return kTargets;
}

std::vector<std::string> starting_inputs(const FuzzTarget& target) {
  std::vector<std::string> inputs = target.make_seeds();
  const WorkingTree tree(source_path("tests/fuzz"));
  for (const std::string folder : {"seeds/", "finds/"}) {
    std::vector<std::string> files = tree.list(folder + std::string(target.name));
    std::ranges::sort(files);
    for (const std::string& file : files) inputs.push_back(tree.read(file, Source::kWhole).value());
  }
  return inputs;
}

const MemorySource& demo_files() {
  static const MemorySource files = [] {
    MemorySource copy;
    const WorkingTree demo(source_path("fixtures/demo"));
    for (const char* folder : {"Assets", "Packages", "ProjectSettings"}) {
      for (const std::string& path : demo.list(folder)) copy.put(path, demo.read(path, Source::kWhole).value());
    }
    return copy;
  }();
  return files;
}

Workspace fuzz_workspace(std::shared_ptr<const Source> source) { return {std::move(source), {.jobs = 1}}; }

void require(bool holds, std::string_view what) {
  if (!holds) throw std::logic_error("it must hold that " + std::string(what));
}

bool is_quick(const Screen& screen) { return screen.size() <= 400; }

Figures checked_figures(const Screen& screen, const Assets& assets, const Device& device) {
  const Cost cost = simulation::simulate(screen, assets, device, {.overdraw = true});
  Figures figures = summarize(screen, cost);
  const Amount calls = figures[Metric::DrawCalls];
  require(0 <= calls.min && calls.min <= calls.guess && calls.guess <= calls.max, "the guess is within its range");
  for (const MetricRow& metric : metrics()) require(figures[metric.id].min >= 0, "no count is negative");
  for (const ElementRect& element : element_rects(screen, cost.layout)) {
    const Vec2 corner = element.rect.position + element.rect.size;
    require(std::isfinite(corner.x) && std::isfinite(corner.y), "rects are finite");
  }
  require(std::isfinite(cost.overdraw->screens), "overdraw is finite");
  return figures;
}

}  // namespace drydraw
