#include <gtest/gtest.h>

#include "tests/models/rules/checks/fixture.h"

namespace drydraw::rules::check_tests {

namespace {

TEST_F(Checks, DrawCallBudgetBlocksOnlyWhenTheMinimumIsOver) {
  configure("budgets: {draw_calls: 2}");
  const std::vector<std::string> sprites{picture("a", {8, 8}), picture("b", {8, 8}), picture("c", {8, 8})};
  gallery("Guilty", sprites);
  gallery("AtBudget", {sprites[0], sprites[1]});
  gallery("GuiltyPerhaps", {"Assets/x.png", "Assets/y.png", "Assets/z.png"});
  const std::vector<Finding> found = expect_only_guilty("draw-call-budget");
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[0].file, "Assets/Guilty.prefab");
  EXPECT_EQ(found[0].level, Level::Error);
  EXPECT_EQ(found[1].level, Level::Warning);
}

TEST_F(Checks, GameObjectBudgetCountsInactiveObjectsInFilesWithoutUi) {
  configure("budgets: {game_objects: 3}");
  P scene;
  for (int index = 0; index < 4; ++index) scene.deactivate(scene.object(P::kRoot, "Rock"));
  add_asset("Assets/Guilty.unity", scene.str());
  ugui("AtBudget", [](P& p, Id root) { add_images(p, root, 2); });
  EXPECT_EQ(expect_only_guilty("game-object-budget").at(0).amount, 4);
}

TEST_F(Checks, TextureBudgetCountsInactiveObjectsAndEachTextureOnce) {
  configure("budgets: {texture_mib: 0.1}");
  const std::string art = picture("a", {256, 256});
  ugui("Guilty", [&](P& p, Id root) {
    p.image(root, "Shown", cell(0), art);
    p.deactivate(p.image(root, "Hidden", cell(1), picture("b", {256, 256})));
  });
  gallery("Twice", {art, art});
  EXPECT_EQ(expect_only_guilty("texture-budget").at(0).amount, 128 * 1024);
}

TEST_F(Checks, VertexRebuildAndOverdrawBudgets) {
  configure("budgets: {vertices: 8, rebuild_vertices: 8, overdraw: 2}");
  ugui("Guilty", [&](P& p, Id root) {
    for (int layer = 0; layer < 3; ++layer)
      animate(p, p.image(root, "Layer", kWholeScreen), controller("Spin", kLoopingMove));
  });
  ugui("Small", [](P& p, Id root) { add_images(p, root, 2); });
  EXPECT_EQ(expect_only_guilty("vertex-budget").at(0).amount, 12);
  EXPECT_EQ(expect_only_guilty("rebuild-budget").at(0).amount, 12);
  EXPECT_EQ(expect_only_guilty("overdraw-budget").at(0).amount, 300);
}

}  // namespace

}  // namespace drydraw::rules::check_tests
