#include "models/rebuild/work.h"

#include <gtest/gtest.h>

#include <random>

#include "tests/support/sketch.h"

namespace drydraw::rebuild {

namespace {

/// The work of moving one quad among `count` others, which lie apart or in one pile.
double work_among(int count, bool piled) {
  Sketch sketch;
  const ElementId root = sketch.rect(kNoElement, {{0, 0}, {100, 100}});
  for (int index = 0; index < count; ++index)
    sketch.image(root, {{piled ? 0 : static_cast<float>(index) * 20, 0}, {10, 10}}, "");
  sketch.add<Motion>(sketch.image(root, {{0, 50}, {10, 10}}, "")).style = Motion::Style::Loop;
  return static_cast<double>(sketch.cost().rebuild.work);
}

TEST(RebuildWork, PilesCostWhatTheyDidInAPlayer) {
  const double apart = work_among(1000, false);
  for (const auto& [count, measured] : {std::pair(250, 2.7), {500, 9.3}, {1000, 35.0}})
    EXPECT_NEAR(work_among(count, true) / apart, measured, measured * 0.1) << count;
}

TEST(RebuildWork, ARectMaskCostsAtRest) {
  Sketch sketch;
  const ElementId root = sketch.rect(kNoElement, {{0, 0}, {100, 100}});
  for (int index = 0; index < 1000; ++index) sketch.image(root, {{static_cast<float>(index) * 20, 0}, {10, 10}}, "");
  EXPECT_EQ(sketch.cost().rebuild.work, 0);
  sketch.add<RectMask>(root);
  EXPECT_NEAR(static_cast<double>(sketch.cost().rebuild.work) / work_among(1000, false), 1.3, 0.1);
}

TEST(RebuildWork, OverlapsAreCountedAsBruteForceDoes) {
  std::mt19937 random(1);
  const auto pick = [&](unsigned least) {
    return Vec2{static_cast<float>(least + random() % 9), static_cast<float>(least + random() % 9)};
  };
  std::vector<Box> boxes;
  std::int64_t pairs = 0;
  while (boxes.size() < 80) {
    const Box box = Box::at(pick(0) * 2, pick(1));
    pairs += std::ranges::count_if(boxes, [&](const Box& other) { return overlaps(box, other); });
    boxes.push_back(box);
    ASSERT_EQ(count_overlaps(boxes), pairs);
  }
}

}  // namespace

}  // namespace drydraw::rebuild
