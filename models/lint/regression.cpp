#include "models/lint/regression.h"

#include <fmt/format.h>

#include <map>

#include "models/base/words.h"
#include "models/raster/overdraw.h"

namespace drydraw {

namespace {

std::map<AssetRef, std::optional<Bytes>> shares_of(const Figures& figures) {
  std::map<AssetRef, std::optional<Bytes>> shares;
  for (const TextureShare& share : figures.textures) shares[share.id] = share.resident;
  return shares;
}

Bytes comparable_texture_growth(const Figures& before, const Figures& after) {
  const auto known_sum = [](const Figures& side, const Figures& other_side) {
    const auto others = shares_of(other_side);
    Bytes sum;
    for (const TextureShare& share : side.textures) {
      const auto other = others.find(share.id);
      if (other == others.end() || other->second) sum += share.resident.value_or(Bytes{});
    }
    return sum;
  };
  return known_sum(after, before) - known_sum(before, after);
}

Growth texture_growth(const Figures& before, const Figures& after) {
  if (comparable_texture_growth(before, after).count <= 0) return Growth::None;
  // What went may have been larger than what came.
  const auto now = shares_of(after);
  const bool unknown_left = std::ranges::any_of(
      before.textures, [&](const TextureShare& share) { return !share.resident && !now.contains(share.id); });
  return unknown_left ? Growth::Likely : Growth::Certain;
}

Growth certain_if(bool grew) { return grew ? Growth::Certain : Growth::None; }

std::string count_step(std::int64_t before, std::int64_t after, std::string_view unit) {
  return fmt::format("{} -> {} {}", with_commas(before), with_commas(after), unit);
}

std::string draw_call_step(const Figures& before, const Figures& after) {
  const Range calls = after.draw_calls;
  return count_step(before.draw_calls.guess, calls.guess, "draw calls") +
         (calls.min == calls.guess ? "" : fmt::format(", at least {}", calls.min));
}

std::string texture_step(const Figures& before, const Figures& after) {
  return fmt::format("{}textures {} -> {}", before.textures_complete && after.textures_complete ? "" : "known ",
                     to_text(before.known_texture_bytes), to_text(after.known_texture_bytes));
}

}  // namespace

std::optional<Metric> budget_metric(std::string_view rule) {
  constexpr std::array<std::string_view, 6> kRules{"draw-call-budget", "texture-budget", "game-object-budget",
                                                   "vertex-budget",    "rebuild-budget", "overdraw-budget"};
  const auto place = static_cast<std::size_t>(std::ranges::find(kRules, rule) - kRules.begin());
  return place == kRules.size() ? std::nullopt : std::optional(static_cast<Metric>(place));
}

Growth growth_of(Metric metric, const Figures& before, const Figures& after) {
  constexpr float kLeastOverdrawStep = 0.005F;
  switch (metric) {
    case Metric::DrawCalls:
      if (after.draw_calls.min > before.draw_calls.min) return Growth::Certain;
      return after.draw_calls.guess > before.draw_calls.guess ? Growth::Likely : Growth::None;
    case Metric::TextureBytes:
      return texture_growth(before, after);
    case Metric::GameObjects:
      return certain_if(after.game_objects > before.game_objects);
    case Metric::Vertices:
      return certain_if(after.vertices > before.vertices);
    case Metric::RebuildVertices:
      return certain_if(after.rebuild_vertices > before.rebuild_vertices);
    default:
      return certain_if(after.overdraw.value_or(0) > before.overdraw.value_or(0) + kLeastOverdrawStep);
  }
}

std::string describe_regression(Metric metric, const Figures& before, const Figures& after, const Budgets& budgets) {
  const auto over = [](const std::string& step, std::optional<std::int64_t> budget) {
    return fmt::format("{} (budget {})", step, with_commas(budget.value_or(0)));
  };
  std::string text;
  switch (metric) {
    case Metric::DrawCalls:
      text = over(draw_call_step(before, after), budgets.draw_calls);
      break;
    case Metric::TextureBytes:
      text = fmt::format("{} (budget {} MiB)", texture_step(before, after), budgets.texture_mib.value_or(0));
      break;
    case Metric::GameObjects:
      text = over(count_step(before.game_objects, after.game_objects, "GameObjects"), budgets.game_objects);
      break;
    case Metric::Vertices:
      text = over(count_step(before.vertices, after.vertices, "vertices"), budgets.vertices);
      break;
    case Metric::RebuildVertices:
      text = over(count_step(before.rebuild_vertices, after.rebuild_vertices, "vertices rebuilt a frame"),
                  budgets.rebuild_vertices);
      break;
    case Metric::Overdraw:
      text = fmt::format("overdraw {:.2f} -> {:.2f} (budget {})", before.overdraw.value_or(0),
                         after.overdraw.value_or(0), budgets.overdraw.value_or(0));
      break;
  }
  if (metric != Metric::DrawCalls && before.draw_calls.guess != after.draw_calls.guess)
    text += "; " + draw_call_step(before, after);
  if (metric != Metric::TextureBytes && to_text(before.known_texture_bytes) != to_text(after.known_texture_bytes) &&
      comparable_texture_growth(before, after).count != 0)
    text += "; " + texture_step(before, after);
  return text;
}

std::int64_t metric_gain(Metric metric, const Saving& saving) {
  switch (metric) {
    case Metric::DrawCalls:
      return saving.draw_calls;
    case Metric::TextureBytes:
      return saving.known_texture_bytes.count;
    case Metric::Vertices:
      return saving.vertices;
    case Metric::RebuildVertices:
      return saving.rebuild_vertices;
    default:
      return 0;
  }
}

std::string describe_outcome(const Figures& figures, const Saving& saving) {
  std::vector<std::string> parts;
  if (saving.draw_calls != 0) parts.push_back(counted(figures.draw_calls.guess - saving.draw_calls, "draw call"));
  if (saving.known_texture_bytes.count != 0)
    parts.push_back(to_text(figures.known_texture_bytes - saving.known_texture_bytes));
  if (saving.vertices != 0) parts.push_back(with_commas(figures.vertices - saving.vertices) + " vertices");
  if (saving.rebuild_vertices != 0)
    parts.push_back(with_commas(figures.rebuild_vertices - saving.rebuild_vertices) + " rebuilt vertices");
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace drydraw
