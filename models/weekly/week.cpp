#include "models/weekly/week.h"

#include <fmt/format.h>

#include <charconv>
#include <chrono>

#include "models/base/file_names.h"

namespace drydraw::weekly {

namespace {

/// For a date that starts as 2026-03-02 does.
std::int64_t week_number(std::string_view date) {
  const auto number = [&](std::size_t start, std::size_t length) {
    int value = 0;
    if (date.size() >= start + length) std::from_chars(date.data() + start, date.data() + start + length, value);
    return value;
  };
  const std::chrono::sys_days day = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
  return history::week_of(std::chrono::seconds(day.time_since_epoch()).count());
}

double worth_of_growth(const Delta& delta, Metric metric) {
  return delta[metric].is_worse() ? worth(metric, std::max<std::int64_t>(delta[metric].change, 1)) : 0;
}

void add_change(const Figures& before, const Figures& after, WeekChanges& changes) {
  const Delta delta = delta_between(before, after);
  const auto any_is = [&](Trend trend) {
    // An older snapshot may lack a metric, and still be compared in the others.
    return std::ranges::any_of(metrics(), [&](const MetricRow& metric) {
      return before[metric.id].measured() && delta[metric.id].trend == trend;
    });
  };
  const Metric worst =
      std::ranges::max(metrics(), {}, [&](const MetricRow& metric) { return worth_of_growth(delta, metric.id); }).id;
  if (delta[worst].is_worse())
    changes.grown.push_back({&before, &after, delta, worst});
  else if (any_is(Trend::Unknown))
    ++changes.not_compared;
  else if (any_is(Trend::Better))
    ++changes.improved;
}

void add_changed_textures(const GrownScreen& screen, const history::Snapshot& later, std::vector<std::string>& files) {
  std::multimap<Bytes, std::string, std::greater<>> grown;
  for (const TextureShare& now : screen.after->textures) {
    const TextureShare* then = screen.before->find_texture(now.id);
    // A size that has only become known is no growth.
    if (!now.resident || (then != nullptr && (!then->resident || then->resident >= now.resident))) continue;
    const Bytes growth = *now.resident - (then == nullptr ? Bytes{} : *then->resident);
    grown.emplace(growth, fmt::format("{} ({}+{})", file_name(later.find_texture(now.id)->file),
                                      then == nullptr ? "added, " : "", to_text(growth)));
  }
  for (const auto& [growth, words] : grown) files.push_back(words);
}

}  // namespace

const history::Snapshot* start_of_week(const std::vector<history::Snapshot>& history, const history::Snapshot& now) {
  const history::Snapshot* start = history.empty() ? nullptr : &history.front();
  for (const history::Snapshot& snapshot : history) {
    if (week_number(snapshot.date) < week_number(now.date)) start = &snapshot;
  }
  return start;
}

WeekChanges changes_between(const history::Snapshot& earlier, const history::Snapshot& later) {
  WeekChanges changes;
  std::map<std::string, const Figures*> unmatched;
  for (const Figures& screen : earlier.screens) unmatched.emplace(screen.key(), &screen);
  for (const Figures& screen : later.screens) {
    if (const auto before = unmatched.extract(screen.key()))
      add_change(*before.mapped(), screen, changes);
    else if (earlier.unreadable.contains(screen.key()))
      ++changes.not_compared;
    else if (screen.has_ui)
      changes.added.push_back(&screen);
  }
  for (const auto& [key, screen] : unmatched) {
    if (screen->has_ui) ++(later.unreadable.contains(key) ? changes.not_compared : changes.removed);
  }
  std::ranges::stable_sort(changes.grown, std::greater{},
                           [](const GrownScreen& screen) { return worth_of_growth(screen.delta, screen.metric); });
  std::ranges::stable_sort(changes.added, std::greater{}, &Figures::draw_calls);
  return changes;
}

std::vector<std::string> changed_files_of(const GrownScreen& screen, const history::Snapshot& earlier,
                                          const history::Snapshot& later) {
  std::vector<std::string> files;
  for (const Figures& file : later.screens) {
    if (&file != screen.after && !std::ranges::binary_search(screen.after->parts, file.guid)) continue;
    const auto then = earlier.digests.find(file.key());
    const auto now = later.digests.find(file.key());
    if (&file != screen.after && !std::ranges::binary_search(screen.before->parts, file.guid))
      files.push_back(fmt::format("{} (added)", file_name(file.file)));
    else if (then != earlier.digests.end() && now != later.digests.end() && then->second != now->second)
      files.push_back(fmt::format("{} (changed)", file_name(file.file)));
  }
  add_changed_textures(screen, later, files);
  return files;
}

}  // namespace drydraw::weekly
