#include "models/weekly/week.h"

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
          static_cast<double>(overdraw_growth(before, after)) / 50};
}

double worst_growth(const GrownScreen& change) { return std::ranges::max(growth_of(*change.before, *change.after)); }

void add_grown_parts(const ScreensByKey& earlier, const ScreensByKey& later, GrownScreen& change) {
  for (const Guid part : change.after->parts) {
    const ScreenRecord* now = later.find(part.text());
    const ScreenRecord* then =
        std::ranges::binary_search(change.before->parts, part) ? earlier.find(part.text()) : nullptr;
    if (now == nullptr) continue;
    const Culprit culprit{now->file,
                          then == nullptr,
                          {},
                          now->draw_calls.guess - (then == nullptr ? 0 : then->draw_calls.guess),
                          now->game_objects - (then == nullptr ? 0 : then->game_objects)};
    if (culprit.draw_calls > 0 || culprit.game_objects > 0) change.culprits.push_back(culprit);
  }
}

void add_grown_textures(const Snapshot& earlier, const Snapshot& later, GrownScreen& change) {
  for (const AssetRef id : change.after->textures) {
    const SnapshotTexture* now = later.find_texture(id);
    const SnapshotTexture* then =
        std::ranges::binary_search(change.before->textures, id) ? earlier.find_texture(id) : nullptr;
    // A size that has only become known is no growth.
    if (now == nullptr || !now->resident || (then != nullptr && !then->resident)) continue;
    const Bytes growth = *now->resident - (then == nullptr ? Bytes{} : *then->resident);
    if (growth.count > 0) change.culprits.push_back({now->file, then == nullptr, growth});
  }
}

auto weight_of_culprit(const Culprit& culprit) {
  return std::tuple(culprit.draw_calls, culprit.bytes, culprit.game_objects);
}

}  // namespace

bool GrownScreen::changed_itself() const {
  const bool has_more =
      after->draw_calls.guess > before->draw_calls.guess || after->game_objects > before->game_objects;
  // A texture that only grew adds neither draw calls nor objects.
  return culprits.empty() || (has_more && std::ranges::none_of(culprits, [](const Culprit& culprit) {
                                return culprit.is_new || culprit.draw_calls > 0 || culprit.game_objects > 0;
                              }));
}

std::int64_t overdraw_growth(const ScreenRecord& before, const ScreenRecord& after) {
  if (!before.overdraw || !after.overdraw) return 0;
  return std::llround(double{*after.overdraw} * 100) - std::llround(double{*before.overdraw} * 100);
}

const Snapshot* start_of_week(const std::vector<Snapshot>& history, const Snapshot& now) {
  const Snapshot* start = history.empty() ? nullptr : &history.front();
  for (const Snapshot& snapshot : history) {
    if (week_number(snapshot.date) < week_number(now.date)) start = &snapshot;
  }
  return start;
}

WeekChanges changes_between(const Snapshot& earlier, const Snapshot& later) {
  WeekChanges changes;
  const ScreensByKey earlier_screens(earlier);
  const ScreensByKey later_screens(later);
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
      add_grown_parts(earlier_screens, later_screens, change);
      add_grown_textures(earlier, later, change);
      std::ranges::stable_sort(change.culprits, std::greater{}, weight_of_culprit);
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
