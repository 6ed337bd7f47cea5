#include "models/lint/regression.h"

#include <gmock/gmock.h>

namespace drydraw {

namespace {

TEST(Regression, DrawCallsAreCertainOnlyWhenTheirMinimumRises) {
  const auto growth = [](Range before, Range after) {
    return growth_of(Metric::DrawCalls, {.draw_calls = before}, {.draw_calls = after});
  };
  EXPECT_EQ(growth({5, 6, 9}, {6, 6, 9}), Growth::Certain);
  EXPECT_EQ(growth({5, 6, 9}, {5, 8, 9}), Growth::Likely);
  EXPECT_EQ(growth({5, 6, 9}, {5, 6, 20}), Growth::None);
}

TEST(Regression, MemoryIsComparedOnlyWhereBothSidesAreKnown) {
  const AssetRef sky{{0, 1}, kTextureId};
  const AssetRef sea{{0, 2}, kTextureId};
  const Figures unknown_sky{.textures = {{sky, std::nullopt}}};
  EXPECT_EQ(growth_of(Metric::TextureBytes, unknown_sky, {.textures = {{sky, kMebibyte}}}), Growth::None);
  EXPECT_EQ(growth_of(Metric::TextureBytes, unknown_sky, {.textures = {{sea, kMebibyte}}}), Growth::Likely);
  EXPECT_EQ(growth_of(Metric::TextureBytes, unknown_sky, {.textures = {{sky, std::nullopt}, {sea, kMebibyte}}}),
            Growth::Certain);
}

}  // namespace

}  // namespace drydraw
