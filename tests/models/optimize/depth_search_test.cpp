#include <gtest/gtest.h>

#include <map>
#include <numeric>
#include <random>
#include <set>

#include "models/base/geometry.h"
#include "models/optimize/renumber.h"

namespace drydraw::optimize {

namespace {

struct RandomPanel {
  std::vector<DepthItem> items;
  std::vector<Box> boxes;

  RandomPanel(unsigned seed, int count, int colors, Vec2 area, int hidden_share = 0) {
    std::mt19937 random(seed);
    const auto below = [&](float limit) { return static_cast<float>(random() % static_cast<unsigned>(limit)); };
    for (int index = 0; index < count; ++index) {
      const int color = static_cast<int>(random() % colors);
      items.push_back({index * static_cast<int>(1 + seed % 3), color, color,
                       below(100) >= static_cast<float>(hidden_share), index});
      boxes.push_back(Box::at({below(area.x), below(area.y)}, {20 + below(100), 20 + below(100)}));
    }
  }

  Renumbering solve(Effort effort) const {
    return renumber(
        items, [&](int a, int b) { return overlaps(boxes[a], boxes[b]); }, effort);
  }

  /// Tries every order that keeps the overlapping pairs.
  int brute_force() const {
    std::vector<int> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    int best = static_cast<int>(items.size());
    do {
      int runs = 0;
      int last = -1;
      bool valid = true;
      for (std::size_t place = 0; place < order.size() && valid; ++place) {
        for (std::size_t earlier = 0; earlier < place; ++earlier)
          valid = valid && !(order[earlier] > order[place] && overlaps(boxes[order[earlier]], boxes[order[place]]));
        if (items[order[place]].drawn && std::exchange(last, items[order[place]].batch) != items[order[place]].batch)
          ++runs;
      }
      if (valid) best = std::min(best, runs);
    } while (std::next_permutation(order.begin(), order.end()));
    return best;
  }

  void expect_valid(const std::vector<int>& depths) const {
    for (std::size_t later = 0; later < items.size(); ++later) {
      for (std::size_t earlier = 0; earlier < later; ++earlier) {
        ASSERT_TRUE(depths[earlier] < depths[later] || !overlaps(boxes[earlier], boxes[later]));
        ASSERT_TRUE(depths[earlier] != depths[later] || items[earlier].kind == items[later].kind);
      }
    }
  }
};

TEST(DepthSearch, EqualsBruteForceOnSmallPanels) {
  for (unsigned seed = 0; seed < 300; ++seed) {
    const RandomPanel panel(seed, 4 + static_cast<int>(seed % 4), 2 + static_cast<int>(seed % 3), {220, 160},
                            seed % 2 == 0 ? 0 : 25);
    const int best = panel.brute_force();
    for (const Effort effort : {Effort::Quick, Effort::Thorough}) {
      const Renumbering result = panel.solve(effort);
      ASSERT_EQ(result.runs_after, best) << "seed " << seed;
      EXPECT_EQ(result.lower_bound, best) << "seed " << seed;
      panel.expect_valid(result.depths);
    }
  }
}

TEST(DepthSearch, KeepsOrderAndBoundsOnLargePanels) {
  for (unsigned seed = 1; seed <= 4; ++seed) {
    const RandomPanel panel(seed, 250, 6, {1500, 900}, 10 * static_cast<int>(seed - 1));
    const Renumbering quick = panel.solve(Effort::Quick);
    const Renumbering thorough = panel.solve(Effort::Thorough);
    panel.expect_valid(quick.depths);
    panel.expect_valid(thorough.depths);
    EXPECT_LT(quick.runs_after * 4, quick.runs_before);
    EXPECT_LE(std::max(quick.lower_bound, thorough.lower_bound), std::min(quick.runs_after, thorough.runs_after));
  }
}

TEST(DepthSearch, SecondSearchChangesNothing) {
  const RandomPanel panel(7, 400, 8, {1500, 900});
  const Renumbering first = panel.solve(Effort::Quick);
  std::vector<int> order(panel.items.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int item) { return first.depths[item]; });
  RandomPanel fixed = panel;
  for (std::size_t place = 0; place < order.size(); ++place) {
    fixed.items[place] = panel.items[order[place]];
    fixed.items[place].depth = first.depths[order[place]];
    fixed.boxes[place] = panel.boxes[order[place]];
  }
  const Renumbering second = fixed.solve(Effort::Quick);
  EXPECT_EQ(second.runs_before, first.runs_after);
  EXPECT_EQ(second.runs_after, first.runs_after);
}

TEST(DepthSearch, MovesOnlyTheWidgetThatIsInTheWay) {
  const std::vector<DepthItem> items{
      {0, 0, 0, true, 0}, {1, 1, 1, true, 1}, {2, 0, 0, true, 2}, {3, 1, 1, true, 3}, {4, 1, 1, true, 4}};
  const Renumbering result = renumber(
      items, [](int, int) { return false; }, Effort::Quick);
  EXPECT_EQ(result.runs_after, 2);
  EXPECT_EQ(
      std::ranges::count_if(items, [&](const DepthItem& item) { return result.depths[item.identity] != item.depth; }),
      1);
}

TEST(DepthSearch, AHiddenWidgetStillOrdersThoseAroundIt) {
  const std::vector<DepthItem> items{{0, 0, 0, true, 0}, {1, 1, 1, true, 1}, {2, 2, 2, false, 2}, {3, 0, 0, true, 3}};
  EXPECT_EQ(renumber(
                items, [](int a, int b) { return b == a + 1; }, Effort::Thorough)
                .runs_after,
            3);
}

}  // namespace

}  // namespace drydraw::optimize
