#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/base/words.h"
#include "reports/common/table.h"
#include "reports/fix/formats.h"

namespace drydraw::fix {

namespace {

constexpr std::size_t kShownRows = 20;

}  // namespace

std::size_t shown_count(std::size_t count, bool all) { return all ? count : std::min(count, kShownRows); }
std::string rest_line(std::size_t count, bool all) {
  return shown_count(count, all) == count ? "" : fmt::format("and {} more; --all lists them\n", count - kShownRows);
}

std::string screen_changes_text(const std::vector<ScreenChange>& screens, const Terminal& terminal, bool all) {
  Table table({{"Screen"}, {"Draw calls", true}, {"After", true}, {"Textures", true}, {"After", true}});
  const auto after = [](const ScreenChange& row, Metric metric) {
    const std::int64_t change = delta_between(row.before, row.after)[metric].change;
    return Table::Cell(row_of(metric).number(row.after[metric].guess), change < 0   ? Ink::Green
                                                                       : change > 0 ? Ink::Yellow
                                                                                    : Ink::Plain);
  };
  for (std::size_t index = 0; index < shown_count(screens.size(), all); ++index) {
    const ScreenChange& row = screens[index];
    table.add({row.after.file, with_commas(row.before.draw_calls()), after(row, Metric::DrawCalls),
               to_text(row.before.known_texture_bytes()), after(row, Metric::TextureBytes)});
  }
  return table.empty() ? "" : table.text(terminal) + rest_line(screens.size(), all);
}

Json screen_changes_json(const std::vector<ScreenChange>& screens) {
  Json list = Json::array();
  for (const ScreenChange& row : screens) {
    list.push_back({{"file", row.after.file},
                    {"draw_calls_before", row.before.draw_calls()},
                    {"draw_calls_after", row.after.draw_calls()},
                    {"known_texture_bytes_before", row.before.known_texture_bytes().count},
                    {"known_texture_bytes_after", row.after.known_texture_bytes().count}});
  }
  return list;
}

}  // namespace drydraw::fix
