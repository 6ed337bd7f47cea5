#include <gtest/gtest.h>

#include "analyzer/source/memory_source.h"
#include "analyzer/unity/project_files.h"
#include "models/explain/showing.h"
#include "models/rebuild/rework.h"
#include "models/rules/finding.h"
#include "tests/support/sketch.h"

namespace drydraw::rebuild {

namespace {

using ReworkLevel = Rework::Level;

void add_looping(Sketch& sketch, ElementId id, Change change) {
  auto& tween = sketch.add<Motion>(id);
  tween.change = change;
  tween.style = Motion::Style::PingPong;
}

TEST(NguiRebuild, OneTweenRefillsItsWholeCallUntilItHasItsOwnPanel) {
  Sketch sketch;
  sketch.add<NguiPanel>(sketch.object(kNoElement));
  for (int depth = 0; depth < 100; ++depth) sketch.sprite(0, "A", depth);
  add_looping(sketch, 0, Change::Move);
  EXPECT_EQ(sketch.cost().rebuild.vertices, 0);
  add_looping(sketch, 50, Change::Color);
  add_looping(sketch, 50, Change::Size);
  EXPECT_EQ(sketch.cost().rebuild.vertices, 400);
  EXPECT_EQ(sketch.cost().rebuild.static_vertices, 396);
  sketch.add<NguiPanel>(50);
  EXPECT_EQ(sketch.cost().rebuild.vertices, 4);
}

TEST(NguiRebuild, ATweenThatEndsOrWaitsCostsNothingEachFrame) {
  Sketch sketch;
  auto& tween = sketch.add<Motion>(sketch.sprite(kNoElement, "A", 0));
  EXPECT_EQ(sketch.cost().rebuild.vertices, 0);
  EXPECT_EQ(sketch.cost().rebuild.worst_vertices, 4);
  tween.style = Motion::Style::Loop;
  tween.enabled = false;
  EXPECT_EQ(sketch.cost().rebuild.vertices, 0);
}

/// A panel with atlas A at depths 0, 2 and 4, and B at 10 and 12.
class RefillOrRebuild : public testing::Test {
 protected:
  void SetUp() override {
    sketch.add<NguiPanel>(sketch.object(kNoElement));
    for (const int depth : {0, 2, 4, 10, 12}) sketch.sprite(0, depth < 10 ? "A" : "B", depth);
  }

  std::pair<ReworkLevel, std::int64_t> after(ElementId id, Change change) {
    const Drawing drawing = sketch.cost().drawing;
    const Rework rework = ReworkModel(sketch.screen, drawing).of({id, change});
    return {rework.level, rework.vertices};
  }

  ReworkLevel after_adding(std::string_view atlas, int depth) {
    const ElementId id = sketch.sprite(0, atlas, depth);
    sketch.screen[id].active = false;
    const Drawing before = sketch.cost().drawing;
    const MemorySource no_files;
    const unity::Project project(no_files, {});
    return explain::rework_of_showing(
               {sketch.screen, sketch.assets, unity::ProjectFiles(project.assets(Platform::Android)), {}}, before, id)
        .level;
  }

  static std::pair<ReworkLevel, std::int64_t> is(ReworkLevel level, std::int64_t vertices) { return {level, vertices}; }

  Sketch sketch;
};

TEST_F(RefillOrRebuild, NothingChanges) { EXPECT_EQ(sketch.cost().rebuild.vertices, 0); }

TEST_F(RefillOrRebuild, ChangedWidgetRefillsItsCall) {
  for (const Change change : {Change::Move, Change::Size, Change::Color, Change::Alpha, Change::Text, Change::Sprite})
    EXPECT_EQ(after(1, change), is(ReworkLevel::Refill, 12));
}

TEST_F(RefillOrRebuild, MoveUnderAStaticPanelIsNotDrawn) {
  sketch.edit<NguiPanel>(0).widgets_are_static = true;
  EXPECT_EQ(after(1, Change::Move), is(ReworkLevel::Nothing, 0));
}

TEST_F(RefillOrRebuild, PanelMovesForFreeButItsAlphaRefillsEveryCall) {
  EXPECT_EQ(after(0, Change::Move), is(ReworkLevel::Nothing, 0));
  EXPECT_EQ(after(0, Change::Alpha), is(ReworkLevel::Refill, 20));
  EXPECT_EQ(after(0, Change::Enable), is(ReworkLevel::PanelRebuild, 20));
}

TEST_F(RefillOrRebuild, DeactivationRebuildsOnlyAtTheEndsOfACall) {
  EXPECT_EQ(after(2, Change::Enable), is(ReworkLevel::Refill, 12));
  EXPECT_EQ(after(1, Change::Enable), is(ReworkLevel::PanelRebuild, 20));
  EXPECT_EQ(after(3, Change::Enable), is(ReworkLevel::PanelRebuild, 20));
}

TEST_F(RefillOrRebuild, AddedWidgetTriesOnlyTheFirstCallThatReachesItsDepth) {
  EXPECT_EQ(after_adding("A", 7), ReworkLevel::Refill);
  EXPECT_EQ(after_adding("B", 20), ReworkLevel::Refill);
  EXPECT_EQ(after_adding("B", 7), ReworkLevel::PanelRebuild);
  EXPECT_EQ(after_adding("B", 1), ReworkLevel::PanelRebuild);
  EXPECT_EQ(after_adding("C", 20), ReworkLevel::PanelRebuild);
}

TEST_F(RefillOrRebuild, PlainWidgetRebuildsThePanel) {
  const ElementId id = sketch.object(0);
  sketch.add<NguiWidget>(id);
  EXPECT_EQ(after(id, Change::Enable), is(ReworkLevel::PanelRebuild, 20));
}

TEST(UguiRebuild, AnyChangeRebatchesItsCanvasAndSizesRunLayout) {
  Sketch sketch;
  const ElementId root = sketch.image(kNoElement, {{0, 0}, {300, 100}}, "a");
  sketch.add<LinearGroup>(root);
  const ElementId cell = sketch.image(root, {}, "a");
  sketch.image(root, {}, "b");
  const Drawing drawing = sketch.cost().drawing;
  const ReworkModel model(sketch.screen, drawing);
  EXPECT_EQ(model.of({cell, Change::Move}).level, ReworkLevel::Rebatch);
  EXPECT_EQ(model.of({cell, Change::Color}).level, ReworkLevel::Mesh);
  EXPECT_EQ(model.of({cell, Change::Size}).level, ReworkLevel::Layout);
  EXPECT_EQ(model.of({cell, Change::Size}).layout_root, root);
  add_looping(sketch, cell, Change::Color);
  EXPECT_EQ(sketch.cost().rebuild.vertices, 12);
  sketch.add<Canvas>(cell);
  EXPECT_EQ(sketch.cost().rebuild.vertices, 4);
}

}  // namespace

}  // namespace drydraw::rebuild
