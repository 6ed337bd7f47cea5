#include "models/figures/metric.h"

#include <fmt/format.h>

#include "models/base/words.h"

namespace drydraw {

namespace {

constexpr std::int64_t kHundredthOfScreen = 10'000;

/// Cut and not rounded, so that rounding it later gives what rounding the exact value would.
Amount overdraw_of(const Screen& /*screen*/, const Cost& cost) {
  const std::optional<float> screens = cost.overdraw ? cost.overdraw->known_screens() : std::nullopt;
  return screens ? Amount::of(static_cast<std::int64_t>(std::min(double{*screens}, 1e12) * kMillionths)) : Amount{};
}

// The worths are our own exchange rates. No published figure relates these costs.
constexpr std::array<MetricRow, kMetricCount> kMetrics{{
    {.id = Metric::DrawCalls,
     .key = "draw_calls",
     .title = "Draw calls",
     .heading = "Draw calls",
     .one = "draw call",
     .many = "draw calls",
     .value = [](const Screen&, const Cost& cost) { return Amount::of(cost.drawing.draw_calls()); },
     .has_range = true,
     .budget_key = "draw_calls",
     .default_budget = 50,
     .least_gain = 1},
    {.id = Metric::TextureBytes,
     .key = "texture_bytes",
     .title = "Texture memory",
     .heading = "Textures",
     .many = "textures",
     .unit = Unit::Bytes,
     .value = [](const Screen&, const Cost& cost) { return Amount::of(cost.memory.known.count, cost.memory.complete); },
     .total = MetricRow::Total::EachTextureOnce,
     .budget_key = "texture_mib",
     .least_gain = 64 << 10,
     .worth_a_call = 512 << 10},
    {.id = Metric::Vertices,
     .key = "vertices",
     .title = "Vertices",
     .heading = "Vertices",
     .one = "vertex",
     .many = "vertices",
     .value = [](const Screen&, const Cost& cost) { return Amount::of(cost.drawing.vertices()); },
     .budget_key = "vertices",
     .least_gain = 1000,
     .worth_a_call = 2000},
    {.id = Metric::RebuildVertices,
     .key = "rebuild_vertices",
     .title = "Rebuilt a frame",
     .heading = "Rebuilt",
     .one = "rebuilt vertex a frame",
     .many = "rebuilt vertices a frame",
     .unit_word = "vertices",
     .value = [](const Screen&, const Cost& cost) { return Amount::of(cost.rebuild.vertices); },
     .budget_key = "rebuild_vertices",
     .least_gain = 100,
     .worth_a_call = 100,
     .counted_elsewhere = true},
    {.id = Metric::RebuildWork,
     .key = "rebuild_work",
     .title = "Rebuild work a frame",
     .heading = "Work",
     .one = "unit of rebuild work a frame",
     .many = "units of rebuild work a frame",
     .unit_word = "units",
     .value = [](const Screen&, const Cost& cost) { return Amount::of(cost.rebuild.work); },
     .budget_key = "rebuild_work",
     .least_gain = 400,
     .worth_a_call = 500},
    {.id = Metric::Overdraw,
     .key = "overdraw",
     .title = "Overdraw",
     .heading = "Overdraw",
     .many = "overdraw",
     .unit_word = "screens",
     .unit = Unit::MillionthsOfScreen,
     .value = overdraw_of,
     .total = MetricRow::Total::None,
     .budget_key = "overdraw",
     .worth_a_call = kMillionths / 2},
    {.id = Metric::GameObjects,
     .key = "game_objects",
     .title = "GameObjects",
     .heading = "Objects",
     .one = "GameObject",
     .many = "GameObjects",
     .value = [](const Screen& screen, const Cost&) { return Amount::of(screen.game_objects()); },
     .needs_images = false,
     .budget_key = "game_objects",
     .default_budget = 10'000,
     .worth_a_call = 100},
}};

}  // namespace

std::span<const MetricRow> metrics() { return kMetrics; }

std::int64_t MetricRow::rounded(std::int64_t amount) const {
  return unit == Unit::MillionthsOfScreen ? (amount + kHundredthOfScreen / 2) / kHundredthOfScreen : amount;
}

std::int64_t MetricRow::limit(double budget) const {
  if (unit == Unit::MillionthsOfScreen) return std::llround(budget * kMillionths);
  return static_cast<std::int64_t>(unit == Unit::Bytes ? budget * kMebibyte.count : budget);
}

std::string MetricRow::number(std::int64_t amount) const {
  if (unit == Unit::MillionthsOfScreen) return fmt::format("{:.2f}", static_cast<double>(rounded(amount)) / 100);
  return unit == Unit::Bytes ? to_text(Bytes{amount}) : with_commas(amount);
}

std::string MetricRow::words(std::int64_t amount) const {
  return unit == Unit::Count ? fmt::format("{} {}", number(amount), amount == 1 ? one : many) : number(amount);
}

std::string MetricRow::step(const Amount& before, const Amount& after) const {
  const std::string numbers = number(before.guess) + " -> " + number(after.guess);
  if (unit == Unit::Count) return fmt::format("{} {}", numbers, many);
  return fmt::format("{}{} {}", before.complete() && after.complete() ? "" : "known ", many, numbers);
}

std::string MetricRow::budget_words(double budget) const {
  return unit == Unit::Count ? number(limit(budget)) : fmt::format("{}{}", budget, unit == Unit::Bytes ? " MiB" : "");
}

}  // namespace drydraw
