#include "reports/fix/trade_offs.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "models/base/words.h"
#include "reports/common/table.h"

namespace drydraw {

namespace {

constexpr std::size_t kShownRows = 20;

}  // namespace

std::size_t shown_count(std::size_t count, bool all) { return all ? count : std::min(count, kShownRows); }
std::string rest_line(std::size_t count, bool all) {
  return shown_count(count, all) == count ? "" : fmt::format("and {} more; --all lists them\n", count - kShownRows);
}

std::string screen_changes_text(const std::vector<ScreenTradeOff>& screens, const Terminal& terminal, bool all) {
  Table table({{"Screen"}, {"Draw calls", true}, {"After", true}, {"Textures", true}, {"After", true}});
  const auto ink = [](auto before, auto after) {
    return after < before ? Ink::Green : after > before ? Ink::Yellow : Ink::Plain;
  };
  for (std::size_t index = 0; index < shown_count(screens.size(), all); ++index) {
    const ScreenTradeOff& row = screens[index];
    table.add({row.screen,
               with_commas(row.draw_calls_before),
               {with_commas(row.draw_calls_after), ink(row.draw_calls_before, row.draw_calls_after)},
               to_text(row.bytes_before),
               {to_text(row.bytes_after), ink(row.bytes_before, row.bytes_after)}});
  }
  return table.empty() ? "" : table.text(terminal) + rest_line(screens.size(), all);
}

Json screen_changes_json(const std::vector<ScreenTradeOff>& screens) {
  Json list = Json::array();
  for (const ScreenTradeOff& row : screens) {
    list.push_back({{"file", row.screen},
                    {"draw_calls_before", row.draw_calls_before},
                    {"draw_calls_after", row.draw_calls_after},
                    {"known_texture_bytes_before", row.bytes_before.count},
                    {"known_texture_bytes_after", row.bytes_after.count}});
  }
  return list;
}

}  // namespace drydraw
