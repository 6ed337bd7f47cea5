#include "reports/html/tiles.h"

#include <fmt/format.h>

#include "models/base/words.h"
#include "reports/common/figures_text.h"
#include "reports/html/template.h"

namespace drydraw::html {

namespace {

std::string note_of(const MetricRow& metric, const Figures& figures) {
  const Amount& amount = figures[metric.id];
  if (amount.min != amount.max) return fmt::format("({} to {})", with_commas(amount.min), with_commas(amount.max));
  if (!amount.complete()) return "at least";
  return std::string(metric.unit == Unit::Bytes && figures.details.textures_estimated ? "estimated" : metric.unit_word);
}

}  // namespace

std::vector<Tile> tiles_of(const Figures& figures, const Figures* before) {
  const Delta delta = before == nullptr ? Delta{} : delta_between(*before, figures);
  std::vector<Tile> tiles;
  for (const MetricRow& metric : metrics()) {
    const Amount& amount = figures[metric.id];
    const Step& step = delta[metric.id];
    if (!amount.measured()) continue;
    tiles.push_back({metric.title, metric.rounded(amount.guess), metric.number(amount.guess), note_of(metric, figures),
                     step.trend == Trend::Unknown ? "" : difference_words(metric.id, step.change), step.change > 0});
  }
  return tiles;
}

std::string tiles_html(const std::vector<Tile>& tiles) {
  std::vector<Blanks> rows;
  rows.reserve(tiles.size());
  for (const Tile& tile : tiles) {
    rows.push_back({{"label", tile.label},
                    {"value", tile.text},
                    {"raw", std::to_string(tile.value)},
                    {"note", tile.note},
                    {"difference", tile.difference},
                    {"trend", tile.is_worse ? "warn" : "good"}});
  }
  return render("tiles.html", {{"tiles", std::move(rows)}});
}

}  // namespace drydraw::html
