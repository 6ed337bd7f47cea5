#include "models/figures/verdict.h"

#include <gmock/gmock.h>

#include "models/figures/totals.h"

namespace drydraw {

namespace {

constexpr AssetRef kSky{{0, 1}, kTextureId};
constexpr AssetRef kSea{{0, 2}, kTextureId};

Figures calling(Range calls) {
  Figures figures;
  figures.amounts[Metric::DrawCalls] = Amount::of(calls);
  return figures;
}

Figures holding(const std::vector<TextureShare>& textures) {
  Figures figures{.textures = textures};
  Amount& bytes = figures.amounts[Metric::TextureBytes] = Amount::of(0);
  for (const TextureShare& share : textures)
    bytes += Amount::of(share.resident.value_or(Bytes{}).count, share.resident.has_value());
  return figures;
}

TEST(Verdict, DrawCallsAreCertainlyWorseOnlyWhenTheirMinimumRises) {
  const auto trend = [](Range before, Range after) {
    return delta_between(calling(before), calling(after))[Metric::DrawCalls].trend;
  };
  EXPECT_EQ(trend({5, 6, 9}, {6, 6, 9}), Trend::Worse);
  EXPECT_EQ(trend({5, 6, 9}, {5, 8, 9}), Trend::LikelyWorse);
  EXPECT_EQ(trend({5, 6, 9}, {5, 6, 20}), Trend::Same);
  EXPECT_EQ(trend({5, 6, 9}, {4, 5, 9}), Trend::Better);
}

TEST(Verdict, MemoryIsComparedOnlyWhereBothSidesAreKnown) {
  const auto trend = [](const std::vector<TextureShare>& after) {
    return delta_between(holding({{kSky, std::nullopt}}), holding(after))[Metric::TextureBytes].trend;
  };
  EXPECT_EQ(trend({{kSky, kMebibyte}}), Trend::Same);
  EXPECT_EQ(trend({{kSea, kMebibyte}}), Trend::Unknown);
  EXPECT_EQ(trend({{kSky, std::nullopt}, {kSea, kMebibyte}}), Trend::Worse);
}

TEST(Verdict, AnImageThatBecomesKnownExcusesDrawCallsOnlyWhereItIsDrawn) {
  for (const bool drawn : {false, true}) {
    Figures before = holding({{kSky, std::nullopt}});
    Figures after = holding({{kSky, kMebibyte, drawn}});
    before.amounts[Metric::DrawCalls] = Amount::of(3);
    after.amounts[Metric::DrawCalls] = Amount::of(4);
    EXPECT_EQ(delta_between(before, after)[Metric::DrawCalls].trend, drawn ? Trend::Unknown : Trend::Worse);
  }
}

TEST(Verdict, APrefabThatCanNoLongerBeReadSavesNothing) {
  Figures after = calling({2, 2, 2});
  after.unread_prefabs = after.unknowns = 1;
  EXPECT_EQ(delta_between(calling({9, 9, 9}), after)[Metric::DrawCalls].trend, Trend::Unknown);
  EXPECT_EQ(delta_between(after, calling({9, 9, 9}))[Metric::DrawCalls].trend, Trend::Unknown);
}

TEST(Verdict, ABudgetIsCertainlyExceededOnlyByTheMinimum) {
  Budgets budgets;
  EXPECT_EQ(over_budget(Metric::DrawCalls, calling({11, 11, 11}), budgets), Excess::None);
  budgets[Metric::DrawCalls] = 10;
  EXPECT_EQ(over_budget(Metric::DrawCalls, calling({8, 10, 12}), budgets), Excess::None);
  EXPECT_EQ(over_budget(Metric::DrawCalls, calling({10, 11, 12}), budgets), Excess::Likely);
  EXPECT_EQ(over_budget(Metric::DrawCalls, calling({11, 11, 11}), budgets), Excess::Certain);
  EXPECT_EQ(broken_budget(calling({12, 12, 12}), calling({11, 11, 11}), budgets), std::nullopt);
  EXPECT_EQ(broken_budget(calling({10, 10, 10}), calling({11, 11, 11}), budgets), Metric::DrawCalls);
}

TEST(Verdict, AChangeMustKeepItsPromise) {
  const Promise saves_two = Promise::at_most(Metric::DrawCalls, -2);
  EXPECT_EQ(broken_promise(calling({9, 9, 9}), calling({7, 7, 7}), saves_two), std::nullopt);
  EXPECT_THAT(broken_promise(calling({9, 9, 9}), calling({8, 8, 8}), saves_two).value_or(""),
              testing::EndsWith("would have 8 draw calls, not 7"));
}

TEST(Totals, LeaveOutPartsAndCountATextureOnce) {
  std::vector<Figures> screens{holding({{kSky, kMebibyte}}), holding({{kSky, kMebibyte}, {kSea, kMebibyte}}),
                               holding({{kSea, kMebibyte}})};
  for (std::uint64_t index = 0; index < screens.size(); ++index) {
    screens[index].guid = {1, index};
    screens[index].amounts[Metric::DrawCalls] = Amount::of(10);
  }
  screens[1].parts = {screens[2].guid};
  EXPECT_EQ(totals_of(screens).draw_calls(), 20);
  EXPECT_EQ(totals_of(screens).known_texture_bytes(), kMebibyte * 2);
}

}  // namespace

}  // namespace drydraw
