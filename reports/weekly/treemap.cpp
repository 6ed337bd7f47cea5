#include "reports/weekly/treemap.h"

#include <fmt/core.h>

#include <numeric>

#include "models/base/file_names.h"
#include "reports/common/palette.h"
#include "reports/html/markup.h"

namespace drydraw::weekly {

namespace {

constexpr Box kTreemapFrame{{0, 0}, {1400, 440}};

/// The worst aspect ratio in a strip of `area`, along a side, whose first and last parts have these areas.
double worst_aspect(double side, double area, double largest, double smallest) {
  return std::max(side * side * largest / (area * area), area * area / (side * side * smallest));
}

void add_texture_cell(const history::SnapshotTexture& texture, const Box& box, html::Tag parent) {
  const std::string bytes = to_text(texture.resident.value_or(Bytes{}));
  // A nested svg element cuts off a label that is too long.
  const html::Tag cell = parent.add("svg").place(box);
  cell.add("rect", {{"width", box.size().x}, {"height", box.size().y}})
      .add("title")
      .text(fmt::format("{}: {}, {}", texture.file, bytes, texture.format));
  if (box.size().x < 44 || box.size().y < 18) return;
  cell.add("text", {{"x", 5}, {"y", 14}}).text(file_name(texture.file));
  if (box.size().y >= 34) cell.add("text", {{"x", 5}, {"y", 29}, {"opacity", 0.7}}).text(bytes + ' ' + texture.format);
}

}  // namespace

std::vector<Box> squarify(const std::vector<double>& weights, Box box) {
  const double scale = box.area() / std::accumulate(weights.begin(), weights.end(), 0.0);
  std::vector<Box> parts;
  for (std::size_t begin = 0, end = 0; begin < weights.size(); begin = end) {
    const Axis along = box.size().x < box.size().y ? Horizontal : Vertical;
    const Axis across = along == Horizontal ? Vertical : Horizontal;
    const double side = std::max(box.size()[along], 1e-6F);
    const double largest = weights[begin] * scale;
    double area = largest;
    for (end = begin + 1; end < weights.size(); ++end) {
      const double next = weights[end] * scale;
      if (worst_aspect(side, area + next, largest, next) > worst_aspect(side, area, largest, weights[end - 1] * scale))
        break;
      area += next;
    }
    Box part{box.min, box.min};
    part.max[across] = box.min[across] += static_cast<float>(area / side);
    for (std::size_t index = begin; index < end; ++index) {
      part.min[along] = part.max[along];
      part.max[along] += static_cast<float>(side * weights[index] * scale / area);
      parts.push_back(part);
    }
  }
  return parts;
}

std::string treemap_svg(const std::vector<FolderTotals>& folders) {
  std::vector<double> weights;
  for (const FolderTotals& folder : folders) {
    if (folder.texture_bytes.count > 0) weights.push_back(static_cast<double>(folder.texture_bytes.count));
  }
  if (weights.empty()) return {};
  const html::MarkupTree markup;
  const html::Tag svg = markup.root().add("svg", {{"class", "treemap"},
                                                  {"viewBox", html::svg_view_box(kTreemapFrame)},
                                                  {"role", "img"},
                                                  {"aria-label", "Texture memory by folder"}});
  const std::vector<Box> regions = squarify(weights, kTreemapFrame);
  for (int index = 0; index < std::ssize(regions); ++index) {
    weights.clear();
    for (const history::SnapshotTexture* texture : folders[index].textures)
      weights.push_back(static_cast<double>(std::max<std::int64_t>(texture->resident.value_or(Bytes{}).count, 1)));
    const html::Tag group = svg.add("g", {{"fill", series_color(index)}});
    group.add("rect").place(regions[index]);
    if (!regions[index].has_area()) continue;
    const std::vector<Box> cells = squarify(weights, regions[index]);
    constexpr float kSmallestCell = 9;
    for (std::size_t cell = 0; cell < cells.size() && cells[cell].area() >= kSmallestCell; ++cell)
      add_texture_cell(*folders[index].textures[cell], cells[cell], group);
  }
  return markup.text();
}

}  // namespace drydraw::weekly
