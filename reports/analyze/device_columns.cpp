#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "reports/analyze/formats.h"
#include "reports/common/figures_text.h"
#include "reports/common/table.h"

namespace drydraw::analyze {

namespace {

/// With the resolution, where the name alone does not tell two columns apart.
std::vector<std::string> device_titles(const std::vector<Analysis>& analyses) {
  std::vector<std::string> titles;
  for (const Analysis& analysis : analyses) {
    const Device& device = analysis.device;
    const bool repeated =
        std::ranges::count_if(analyses, [&](const Analysis& other) { return other.device.name == device.name; }) > 1;
    titles.push_back(repeated ? fmt::format("{} {}x{}", device.name, device.resolution.width, device.resolution.height)
                              : device.name);
  }
  return titles;
}

/// Null where a device's run could not read the screen.
using ScreensByFile = std::map<std::string_view, std::vector<const Figures*>>;

ScreensByFile screens_by_file(const std::vector<Analysis>& analyses) {
  ScreensByFile screens;
  for (std::size_t device = 0; device < analyses.size(); ++device) {
    for (const Figures& screen : analyses[device].screens)
      screens.try_emplace(screen.file, analyses.size()).first->second[device] = &screen;
  }
  return screens;
}

std::string columns_json(const std::vector<Analysis>& analyses) {
  const std::vector<std::string> titles = device_titles(analyses);
  const ScreensByFile screens = screens_by_file(analyses);
  Json result = Json::parse(analysis_json(analyses.front(), in_turn));
  for (std::size_t index = 0; index < analyses.front().screens.size(); ++index) {
    const std::vector<const Figures*>& figures = screens.at(analyses.front().screens[index].file);
    for (std::size_t device = 0; device < titles.size(); ++device)
      result["screens"][index]["by_device"][titles[device]] =
          figures[device] != nullptr ? json_of(*figures[device]) : Json();
  }
  return json_text(result);
}

Table columns_table(const std::vector<Analysis>& analyses, bool plain, std::size_t rows) {
  std::vector<Table::Column> columns{{plain ? "file" : "Screen"}};
  for (const std::string& title : device_titles(analyses))
    columns.insert(columns.end(), {{title + (plain ? " draw_calls" : " calls"), true},
                                   {plain ? title + " texture_bytes" : "textures", true}});
  Table table(columns);
  const ScreensByFile screens = screens_by_file(analyses);
  for (const Figures* worst : worst_first(analyses.front())) {
    if (rows-- == 0) break;
    std::vector<Table::Cell> cells{worst->file};
    for (const Figures* screen : screens.at(worst->file)) {
      if (screen == nullptr) {
        cells.insert(cells.end(), {"", ""});
      } else if (plain) {
        cells.insert(
            cells.end(),
            {std::to_string(screen->draw_calls()),
             (*screen)[Metric::TextureBytes].complete() ? std::to_string(screen->known_texture_bytes().count) : ""});
      } else {
        cells.insert(cells.end(),
                     {amount_text(Metric::DrawCalls, *screen), short_amount_text(Metric::TextureBytes, *screen)});
      }
    }
    table.add(std::move(cells));
  }
  return table;
}

}  // namespace

std::string device_columns(const std::vector<Analysis>& analyses, std::string_view format, const Terminal& terminal,
                           std::size_t rows) {
  if (format == "json") return columns_json(analyses);
  const std::size_t count = analyses.front().screens.size();
  const Table table = columns_table(analyses, format == "csv", format == "text" ? rows : count);
  if (format == "csv") return table.csv();
  const std::string coverage = '\n' + coverage_text(analyses.front()) + '\n';
  if (format == "markdown") return table.markdown() + coverage;
  return table.text(terminal) + (count > rows ? fmt::format("... and {} more; --all lists them\n", count - rows) : "") +
         coverage;
}

}  // namespace drydraw::analyze
