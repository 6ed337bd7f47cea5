#include "reports/html/tiles.h"

#include <fmt/core.h>

#include <cmath>

#include "models/base/ids.h"
#include "reports/html/template.h"

namespace drydraw {

std::string bytes_words(std::int64_t bytes) { return to_text(Bytes{bytes}); }
std::int64_t to_hundredths(double value) { return std::llround(value * 100); }
std::string hundredths_words(std::int64_t hundredths) {
  return fmt::format("{:.2f}", static_cast<double>(hundredths) / 100);
}

std::string difference_words(std::int64_t difference, const Wording& words) {
  return difference == 0 ? "" : (difference > 0 ? "+" : "−") + words(std::abs(difference));
}

std::string tiles_html(const std::vector<Tile>& tiles) {
  std::vector<Blanks> rows;
  for (const Tile& tile : tiles) {
    const std::int64_t difference = tile.value - tile.before.value_or(tile.value);
    rows.push_back({{"label", tile.label},
                    {"value", tile.words(tile.value)},
                    {"raw", std::to_string(tile.value)},
                    {"note", tile.note},
                    {"difference", difference_words(difference, tile.words)},
                    {"trend", difference > 0 ? "bad" : "good"}});
  }
  return render("tiles.html", {{"tiles", std::move(rows)}});
}

}  // namespace drydraw
