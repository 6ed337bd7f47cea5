#include "models/overview/week.h"

#include <charconv>
#include <chrono>
#include <map>

namespace drydraw {

namespace {

/// For a date that starts as 2026-03-02 does.
std::int64_t week_number(std::string_view date) {
  const auto number = [&](std::size_t start, std::size_t length) {
    int value = 0;
    if (date.size() >= start + length) std::from_chars(date.data() + start, date.data() + start + length, value);
    return value;
  };
  const std::chrono::sys_days day = std::chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
  return week_of(std::chrono::seconds(day.time_since_epoch()).count());
}

/// How much each figure grew, in units that make one draw call count as much as the others' usual noise.
std::array<double, 5> growth_of(const ScreenRecord& before, const ScreenRecord& after) {
  return {static_cast<double>(after.draw_calls.guess - before.draw_calls.guess),
          static_cast<double>((after.known_texture_bytes - before.known_texture_bytes).count) / kMebibyte.count,
          (after.game_objects - before.game_objects) / 100.0,
          static_cast<double>(after.rebuild_vertices - before.rebuild_vertices) / 1000,
          before.overdraw && after.overdraw ? std::round((*after.overdraw - *before.overdraw) * 100) / 50.0 : 0};
}

double worst_growth(const GrownScreen& change) { return std::ranges::max(growth_of(*change.before, *change.after)); }

std::vector<Culprit> find_culprits(const Snapshot& earlier, const Snapshot& later, const GrownScreen& change) {
  std::vector<Culprit> culprits;
  for (const Guid part : change.after->parts) {
    const ScreenRecord* now = later.find_screen(part.text());
    const ScreenRecord* then =
        std::ranges::binary_search(change.before->parts, part) ? earlier.find_screen(part.text()) : nullptr;
    if (now == nullptr) continue;
    const Culprit culprit{now->file,
                          then == nullptr,
                          {},
                          now->draw_calls.guess - (then == nullptr ? 0 : then->draw_calls.guess),
                          now->game_objects - (then == nullptr ? 0 : then->game_objects)};
    if (culprit.draw_calls > 0 || culprit.game_objects > 0) culprits.push_back(culprit);
  }
  for (const AssetRef id : change.after->textures) {
    const SnapshotTexture* now = later.find_texture(id);
    const SnapshotTexture* then =
        std::ranges::binary_search(change.before->textures, id) ? earlier.find_texture(id) : nullptr;
    // A size that has only become known is no growth.
    if (now == nullptr || !now->resident || (then != nullptr && !then->resident)) continue;
    const Bytes growth = *now->resident - (then == nullptr ? Bytes{} : *then->resident);
    if (growth.count > 0) culprits.push_back({now->file, then == nullptr, growth});
  }
  std::ranges::stable_sort(culprits, std::greater{}, [](const Culprit& culprit) {
    return std::tuple(culprit.draw_calls, culprit.bytes, culprit.game_objects);
  });
  return culprits;
}

}  // namespace

const Snapshot* start_of_week(const std::vector<Snapshot>& history, const Snapshot& now) {
  const Snapshot* start = history.empty() ? nullptr : &history.front();
  for (const Snapshot& snapshot : history) {
    if (week_number(snapshot.date) < week_number(now.date)) start = &snapshot;
  }
  return start;
}

WeekChanges changes_between(const Snapshot& earlier, const Snapshot& later) {
  WeekChanges changes;
  std::map<std::string_view, const ScreenRecord*> unmatched;
  for (const ScreenRecord& screen : earlier.screens) unmatched.emplace(screen.key, &screen);
  for (const ScreenRecord& screen : later.screens) {
    const auto before = unmatched.extract(screen.key);
    if (!before) {
      changes.added.push_back(&screen);
      continue;
    }
    GrownScreen change{before.mapped(), &screen, {}};
    if (worst_growth(change) > 0) {
      change.culprits = find_culprits(earlier, later, change);
      changes.grown.push_back(std::move(change));
    } else if (std::ranges::min(growth_of(*change.before, screen)) < 0) {
      ++changes.improved;
    }
  }
  changes.removed = static_cast<int>(unmatched.size());
  std::ranges::stable_sort(changes.grown, std::greater{}, worst_growth);
  std::ranges::stable_sort(changes.added, std::greater{},
                           [](const ScreenRecord* screen) { return screen->draw_calls.guess; });
  return changes;
}

}  // namespace drydraw
