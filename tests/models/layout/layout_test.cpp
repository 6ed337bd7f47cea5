#include <gtest/gtest.h>

#include "tests/support/printing.h"
#include "tests/support/sketch.h"

namespace drydraw::layout {

namespace {

using Fit = ContentSizeFitter::Fit;

/// From the bottom left of the element 0.
Box placed(Sketch& sketch, ElementId id) {
  const Layout layout = sketch.cost().layout;
  const Box box = layout.box_of(id).moved(layout.box_of(0).min * -1);
  const auto rounded = [](Vec2 v) { return Vec2{std::round(v.x * 100) / 100, std::round(v.y * 100) / 100}; };
  return {rounded(box.min), rounded(box.max)};
}

TEST(CanvasScaling, EveryMode) {
  Sketch sketch;
  const ElementId root = sketch.rect(kNoElement, {});
  sketch.screen[root].transform.scale = {};  // As Unity saves a root canvas.
  auto& canvas = sketch.add<Canvas>(root);
  auto& scaler = sketch.add<CanvasScaler>(root);
  scaler.scale_factor = 2;
  EXPECT_EQ(placed(sketch, root).max, (Vec2{960, 540}));
  scaler.mode = CanvasScaler::Mode::ScaleWithScreenSize;
  EXPECT_EQ(placed(sketch, root).max, (Vec2{800, 450}));
  scaler.match = 0.5F;  // The geometric mean of 2.4 and 1.8.
  EXPECT_EQ(placed(sketch, root).max, (Vec2{923.76F, 519.62F}));
  scaler.match_mode = CanvasScaler::Match::Expand;
  EXPECT_EQ(placed(sketch, root).max, (Vec2{1066.67F, 600}));
  scaler.match_mode = CanvasScaler::Match::Shrink;
  EXPECT_EQ(placed(sketch, root).max, (Vec2{800, 450}));
  scaler.mode = CanvasScaler::Mode::ConstantPhysicalSize;
  EXPECT_EQ(placed(sketch, root).max, (Vec2{1440, 810}));
  canvas.render_mode = Canvas::RenderMode::World;
  sketch.screen[root].transform.size_delta = {30, 20};
  EXPECT_EQ(placed(sketch, root).max, (Vec2{30, 20}));
}

TEST(RectTransforms, AnchorsRotationAndScale) {
  Sketch sketch;
  const ElementId child = sketch.rect(sketch.rect(kNoElement, {{0, 0}, {200, 100}}), {{0, 0}, {-40, -80}});
  Transform& transform = sketch.screen[child].transform;
  transform.anchor_max = {1, 1};
  transform.pivot = {0.5F, 0.5F};
  EXPECT_EQ(placed(sketch, child), (Box{{20, 40}, {180, 60}}));
  transform.rotation = from_euler_degrees({0, 0, 90});
  transform.scale = {0.5F, 1, 1};
  EXPECT_EQ(placed(sketch, child), (Box{{90, 10}, {110, 90}}));
}

TEST(LayoutGroups, ShareOutMinimumPreferredAndFlexibleWidths) {
  Sketch sketch;
  const ElementId row = sketch.rect(kNoElement, {{0, 0}, {330, 50}});
  auto& group = sketch.add<LinearGroup>(row);
  group.padding = {10, 0, 10, 0};
  group.spacing = 10;
  group.force_expand = {false, true};
  for (const float flexible : {1.0F, 3.0F}) {
    auto& element = sketch.add<LayoutElement>(sketch.rect(row, {}));
    element.min.x = 20;
    element.preferred.x = 50;
    element.flexible.x = flexible;
  }
  sketch.add<LayoutElement>(sketch.rect(row, {{1, 2}, {3, 4}})).ignore_layout = true;
  EXPECT_EQ(placed(sketch, 2), (Box{{120, 0}, {320, 50}}));
  EXPECT_EQ(placed(sketch, 3), (Box{{1, 2}, {4, 6}}));
  sketch.screen[row].transform.size_delta.x = 100;
  group.reverse = true;
  EXPECT_EQ(placed(sketch, 2), (Box{{10, 0}, {45, 50}}));
}

TEST(LayoutGroups, GridWrapsAndItsFitterGrows) {
  Sketch sketch;
  const ElementId root = sketch.rect(kNoElement, {{0, 0}, {250, 0}});
  auto& grid = sketch.add<GridGroup>(root);
  grid.spacing = {10, 10};
  sketch.add<ContentSizeFitter>(root).fit[Vertical] = Fit::Preferred;
  for (int cell = 0; cell < 5; ++cell) sketch.rect(root, {});
  EXPECT_EQ(placed(sketch, root).max, (Vec2{250, 320}));
  EXPECT_EQ(placed(sketch, 4), (Box{{110, 110}, {210, 210}}));
  grid.constraint = GridGroup::Constraint::Rows;
  grid.start_axis = Vertical;
  grid.start_corner = GridGroup::Corner::BottomLeft;
  EXPECT_EQ(placed(sketch, 5), (Box{{220, 0}, {320, 100}}));
}

TEST(Fitters, AspectRatioFitsOrEnvelopsItsParent) {
  Sketch sketch;
  const ElementId child = sketch.rect(sketch.rect(kNoElement, {{0, 0}, {200, 100}}), {{0, 0}, {30, 70}});
  auto& fitter = sketch.add<AspectRatioFitter>(child);
  using Mode = AspectRatioFitter::Mode;
  for (const auto& [mode, size] : {std::pair{Mode::FitInParent, 100.0F},
                                   {Mode::EnvelopeParent, 200.0F},
                                   {Mode::WidthControlsHeight, 30.0F},
                                   {Mode::HeightControlsWidth, 70.0F}}) {
    fitter.mode = mode;
    EXPECT_EQ(placed(sketch, child).size(), (Vec2{size, size}));
  }
}

TEST(Controls, SliderDrivesItsFillAndHandle) {
  Sketch sketch;
  const ElementId root = sketch.rect(kNoElement, {{0, 0}, {200, 20}});
  auto& slider = sketch.add<Slider>(root);
  slider.fill = sketch.link(root, sketch.rect(root, {}));
  slider.handle = sketch.link(root, sketch.rect(root, {{0, 0}, {10, 0}}));
  slider.max_value = 4;
  slider.value = 1;
  EXPECT_EQ(placed(sketch, 1), (Box{{0, 0}, {50, 20}}));
  EXPECT_EQ(placed(sketch, 2), (Box{{50, 0}, {60, 20}}));
  slider.direction = SlideDirection::RightToLeft;
  EXPECT_EQ(placed(sketch, 1), (Box{{150, 0}, {200, 20}}));
}

TEST(Controls, ScrollViewMakesRoomForABarOnlyWhenItIsNeeded) {
  Sketch sketch;
  const ElementId root = sketch.rect(kNoElement, {{0, 0}, {200, 100}});
  const ElementId viewport = sketch.rect(root, {});
  const ElementId content = sketch.rect(viewport, {{0, 0}, {50, 400}});
  const ElementId bar = sketch.rect(root, {{180, 0}, {20, 100}});
  const ElementId handle = sketch.rect(bar, {});
  sketch.add<Scrollbar>(bar).handle = sketch.link(bar, handle);
  sketch.edit<Scrollbar>(bar).direction = SlideDirection::BottomToTop;
  auto& scroll = sketch.add<ScrollRect>(root);
  scroll.viewport = sketch.link(root, viewport);
  scroll.content = sketch.link(root, content);
  scroll.scrollbar[Vertical] = sketch.link(root, bar);
  scroll.visibility[Vertical] = ScrollRect::Visibility::AutoHideAndExpand;
  EXPECT_EQ(placed(sketch, viewport), (Box{{0, 0}, {180, 100}}));
  EXPECT_EQ(placed(sketch, handle), (Box{{180, 0}, {200, 25}}));
  sketch.screen[content].transform.size_delta.y = 60;
  EXPECT_EQ(placed(sketch, viewport), (Box{{0, 0}, {200, 100}}));
  EXPECT_FALSE(sketch.cost().layout[bar].active);
}

}  // namespace

}  // namespace drydraw::layout
