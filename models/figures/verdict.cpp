#include "models/figures/verdict.h"

#include <fmt/format.h>

namespace drydraw {

namespace {

/// What one side holds and the other cannot be compared with.
struct Doubt {
  /// Of the textures that both hold, and only this side knows the size of.
  bool knows_more = false;
  Bytes known_here_alone;
  /// One of them is drawn, so its size can change meshes.
  bool draws_otherwise = false;
  /// A texture of unknown size that the other side does not hold.
  bool holds_unknown = false;
};

Doubt doubt_of(const Figures& side, const Figures& other_side) {
  Doubt doubt;
  for (const TextureShare& share : side.textures) {
    const TextureShare* other = other_side.find_texture(share.id);
    doubt.holds_unknown = doubt.holds_unknown || (other == nullptr && !share.resident);
    if (other == nullptr || other->resident || !share.resident) continue;
    doubt.knows_more = true;
    doubt.draws_otherwise = doubt.draws_otherwise || share.drawn || other->drawn;
    doubt.known_here_alone += *share.resident;
  }
  return doubt;
}

Step texture_step(const MetricRow& metric, const Figures& before, const Figures& after, const Doubt& then,
                  const Doubt& now) {
  Step step = step_between(metric, Amount::of(before[metric.id].guess - then.known_here_alone.count),
                           Amount::of(after[metric.id].guess - now.known_here_alone.count));
  // What went may have been larger than what came, or the other way round.
  if (step.is_worse() ? then.holds_unknown : step.trend == Trend::Better && now.holds_unknown)
    step.trend = Trend::Unknown;
  return step;
}

}  // namespace

Step step_between(const MetricRow& metric, const Amount& before, const Amount& after) {
  if (!before.measured() || !after.measured())
    return {0, before.measured() == after.measured() ? Trend::Same : Trend::Unknown};
  const auto rise = [&](std::int64_t Amount::*part) {
    return metric.rounded(after.*part) - metric.rounded(before.*part);
  };
  const std::int64_t change = rise(&Amount::guess) == 0 ? 0 : after.guess - before.guess;
  const bool a_bound_rose = rise(&Amount::min) > 0 || rise(&Amount::max) > 0;
  if (rise(&Amount::min) > 0) return {change, Trend::Worse, change < 0};
  if (change > 0) return {change, Trend::LikelyWorse, !a_bound_rose};
  if (change == 0) return {};
  return {change, Trend::Better, a_bound_rose || rise(&Amount::min) + rise(&Amount::max) == 0};
}

Delta delta_between(const Figures& before, const Figures& after) {
  const bool all_known = before[Metric::TextureBytes].complete() && after[Metric::TextureBytes].complete();
  const Doubt then = all_known ? Doubt{} : doubt_of(before, after);
  const Doubt now = all_known ? Doubt{} : doubt_of(after, before);
  Delta delta;
  for (const MetricRow& metric : metrics()) {
    Step& step = delta[metric.id];
    const bool of_textures = metric.total == MetricRow::Total::EachTextureOnce;
    step = of_textures ? texture_step(metric, before, after, then, now)
                       : step_between(metric, before[metric.id], after[metric.id]);
    const bool other_images = metric.needs_images && !of_textures && (then.draws_otherwise || now.draws_otherwise);
    // A prefab that is mended shows the cost that it always had, and whatever is no longer read hides its own.
    const bool other_reading = step.is_worse() ? after.unread_prefabs < before.unread_prefabs
                                               : after.unread_prefabs > before.unread_prefabs ||
                                                     (after.unknowns > before.unknowns && !then.knows_more);
    if (step.trend != Trend::Same && (other_images || other_reading)) step.trend = Trend::Unknown;
  }
  return delta;
}

Saving Saving::of(Metric metric, std::int64_t gain) {
  Saving saving;
  saving.gains[metric] = gain;
  return saving;
}

Saving saving_between(const Figures& before, const Figures& after) {
  const Delta delta = delta_between(before, after);
  Saving saving{.complete = before[Metric::TextureBytes].complete() && after[Metric::TextureBytes].complete()};
  for (const MetricRow& metric : metrics()) saving.gains[metric.id] = metric.is_priced() ? -delta[metric.id].change : 0;
  return saving;
}

double worth(Metric metric, std::int64_t amount) { return static_cast<double>(amount) / row_of(metric).worth_a_call; }

double worth(const Saving& saving) {
  double sum = 0;
  for (const MetricRow& metric : metrics()) sum += metric.counted_elsewhere ? 0 : worth(metric.id, saving[metric.id]);
  return sum;
}

Excess over_budget(Metric metric, const Figures& figures, const Budgets& budgets) {
  if (!budgets[metric]) return Excess::None;
  const MetricRow& row = row_of(metric);
  const std::int64_t limit = row.rounded(row.limit(*budgets[metric]));
  if (row.rounded(figures[metric].min) > limit) return Excess::Certain;
  return row.rounded(figures[metric].guess) > limit ? Excess::Likely : Excess::None;
}

std::optional<Metric> broken_budget(const Figures& before, const Figures& after, const Budgets& budgets) {
  for (const MetricRow& metric : metrics()) {
    if (over_budget(metric.id, after, budgets) != Excess::None && delta_between(before, after)[metric.id].is_worse())
      return metric.id;
  }
  return std::nullopt;
}

Promise Promise::at_most(Metric metric, std::int64_t rise) {
  Promise promise;
  promise.most[metric] = rise;
  return promise;
}

std::optional<std::string> broken_promise(const Figures& before, const Figures& after, const Promise& promise) {
  const Delta delta = delta_between(before, after);
  if (!promise.removes_objects && delta[Metric::GameObjects].change < 0) return after.file + " would lose objects";
  if (!promise.adds_unknowns && after.unknowns > before.unknowns)
    return after.file + " would no longer be read in full";
  for (const MetricRow& metric : metrics()) {
    const std::optional<std::int64_t> most = promise.most[metric.id];
    const Step& step = delta[metric.id];
    if (!most || step.change <= *most || (*most >= 0 && step.by_luck)) continue;
    return fmt::format("{} would have {}{}, not {}", after.file, metric.words(after[metric.id].guess),
                       metric.unit == Unit::Bytes ? " of textures" : "",
                       metric.number(before[metric.id].guess + *most));
  }
  return std::nullopt;
}

}  // namespace drydraw
