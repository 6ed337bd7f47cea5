#include "reports/weekly/treemap.h"

#include <gtest/gtest.h>

namespace drydraw::weekly {

namespace {

TEST(Treemap, GivesEachWeightItsShareWithoutOverlaps) {
  const std::vector<double> weights{6, 6, 4, 3, 2, 2, 1};
  const Box frame{{0, 0}, {6, 4}};
  const std::vector<Box> parts = squarify(weights, frame);
  ASSERT_EQ(parts.size(), weights.size());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    EXPECT_NEAR(parts[index].intersected(frame).area(), weights[index], 1e-3);
    for (std::size_t other = 0; other < index; ++other) EXPECT_FALSE(overlaps(parts[index], parts[other]));
  }
}

}  // namespace

}  // namespace drydraw::weekly
