#include "models/raster/overdraw.h"

#include <map>
#include <numeric>

#include "models/raster/projection.h"

namespace drydraw::raster {

namespace {

constexpr float kHeatCells = 320;

PixelSize heat_grid(Vec2 screen) {
  const Vec2 cells = screen * (kHeatCells / std::max(screen.x, screen.y));
  return {std::max(to_int(std::round(cells.x)), 1), std::max(to_int(std::round(cells.y)), 1)};
}

}  // namespace

Overdraw measure_overdraw(const Cost& cost) {
  const Projection projection(cost);
  const Box& screen = projection.screen();
  Overdraw overdraw;
  overdraw.grid = heat_grid(screen.max);
  // Spans are marked at their two ends and summed once, so a full-screen quad costs its rows, not its cells.
  std::vector<std::int64_t> steps(overdraw.grid.area() + 1);
  std::map<ElementId, double> filled;
  for (const Mesh& mesh : cost.drawing.meshes) {
    if (cost.layout.view_of(mesh.element).world_space) {
      ++overdraw.world_space_meshes;
      continue;
    }
    const Affine transform = projection.of(mesh.element);
    const Box clip = projection.clip(mesh).intersected(screen);
    for (const Quad& quad : mesh.quads) {
      const Polygon polygon(quad.rect, transform, clip);
      if (polygon.area() <= 0) continue;
      filled[mesh.element] += static_cast<double>(polygon.area()) * mesh.passes / screen.area();
      polygon.scan(screen, overdraw.grid, [&](int row, int from, int to) {
        steps[row * overdraw.grid.width + from] += mesh.passes;
        steps[row * overdraw.grid.width + to] -= mesh.passes;
      });
    }
  }
  steps.pop_back();
  std::partial_sum(steps.begin(), steps.end(), steps.begin());
  std::ranges::transform(steps, std::back_inserter(overdraw.heat),
                         [](std::int64_t count) { return to_int(static_cast<double>(count)); });
  overdraw.peak = std::ranges::max(overdraw.heat);
  double total = 0;
  for (const auto& [element, screens] : filled) {
    overdraw.elements.push_back({element, static_cast<float>(screens)});
    total += screens;
  }
  overdraw.screens = static_cast<float>(total);
  std::ranges::stable_sort(overdraw.elements, std::greater{}, &ElementFill::screens);
  return overdraw;
}

}  // namespace drydraw::raster
