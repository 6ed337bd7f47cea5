#include "analyzer/survey/analyze_screens.h"

#include <atomic>

#include "models/raster/overdraw.h"
#include "models/simulation/simulate.h"
#include "models/ui/capture.h"

namespace drydraw {

Analysis analyze_screens(const Workspace& workspace, const std::vector<std::string>& paths, const Device& device,
                         AnalysisOptions options) {
  const std::vector<std::string> names = workspace.screen_names(paths);
  std::vector<std::optional<Figures>> results(names.size());
  std::vector<PixelSize> resolutions(names.size());
  std::atomic<int> without_ui = 0;
  workspace.for_each_screen(names, device, [&](std::size_t index, const LoadedScreen& loaded) {
    const Screen& screen = *loaded.screen;
    if (!screen.holds_ui()) {
      ++without_ui;
      return;
    }
    const Cost cost = simulate(screen, *loaded.assets, loaded.device, {.keep_quads = options.overdraw});
    Figures& figures = results[index].emplace(summarize(screen, cost));
    resolutions[index] = loaded.device.resolution;
    if (screen.capture && screen.capture->draw_calls >= 0) figures.measured_draw_calls = screen.capture->draw_calls;
    if (options.overdraw) figures.overdraw = measure_overdraw(cost).known_screens();
    if (options.elements) figures.elements = element_rects(screen, cost.layout);
  });
  Analysis analysis{device, {}, without_ui, workspace.problems(), options.overdraw};
  analysis.screens.reserve(results.size());
  for (std::size_t index = 0; index < results.size(); ++index) {
    if (!results[index]) continue;
    if (resolutions[index] != device.resolution) analysis.own_resolutions[results[index]->file] = resolutions[index];
    analysis.screens.push_back(std::move(*results[index]));
  }
  if (paths.empty()) find_exclusive_textures(analysis.screens);
  return analysis;
}

}  // namespace drydraw
