#include "models/weekly/week.h"

#include <gmock/gmock.h>

namespace drydraw::weekly {

namespace {

history::Snapshot with_one_screen(Metric metric, std::int64_t amount) {
  history::Snapshot snapshot{.screens = {{.file = "Shop"}}};
  snapshot.screens[0].amounts[metric] = Amount::of(amount);
  return snapshot;
}

TEST(StartOfWeek, IsTheLastSnapshotBeforeMonday) {
  const std::vector<history::Snapshot> history{
      {.date = "2026-02-20T10:00:00Z"}, {.date = "2026-03-01T23:59:00Z"}, {.date = "2026-03-02T00:01:00Z"}};
  EXPECT_EQ(start_of_week(history, {.date = "2026-03-08T12:00:00Z"}), &history[1]);
  EXPECT_EQ(start_of_week(history, {.date = "2026-03-09T00:00:00Z"}), &history[2]);
  EXPECT_EQ(start_of_week({}, history[0]), nullptr);
}

TEST(WeekChanges, IgnoreWhatTheHistoryRoundedAway) {
  for (std::int64_t exact = 125'000; exact < 10'000'000; exact += 125'000) {
    const history::Snapshot stored = with_one_screen(Metric::Overdraw, (exact + 5'000) / 10'000 * 10'000);
    EXPECT_TRUE(changes_between(stored, with_one_screen(Metric::Overdraw, exact)).empty()) << exact;
  }
}

TEST(WeekChanges, NameTheMetricThatGrewMostForItsWorth) {
  history::Snapshot before = with_one_screen(Metric::DrawCalls, 1);
  history::Snapshot after = with_one_screen(Metric::DrawCalls, 5);
  before.screens[0].amounts[Metric::TextureBytes] = Amount::of(100);
  after.screens[0].amounts[Metric::TextureBytes] = Amount::of(200);
  EXPECT_EQ(changes_between(before, after).grown.at(0).metric, Metric::DrawCalls);
  after.screens[0].amounts[Metric::TextureBytes] = Amount::of(8 * kMebibyte.count);
  EXPECT_EQ(changes_between(before, after).grown.at(0).metric, Metric::TextureBytes);
}

}  // namespace

}  // namespace drydraw::weekly
