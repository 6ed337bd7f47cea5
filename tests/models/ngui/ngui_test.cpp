#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <numeric>

#include "models/ui/builtins.h"
#include "tests/support/printing.h"
#include "tests/support/sketch.h"

namespace drydraw::ngui {

namespace {

/// One sprite for each letter, which names its atlas, at rising depths.
ElementId add_panel(Sketch& sketch, std::string_view atlases, ElementId parent = kNoElement) {
  const ElementId panel = sketch.object(parent);
  sketch.add<NguiPanel>(panel);
  for (std::size_t at = 0; at < atlases.size(); ++at) sketch.sprite(panel, atlases.substr(at, 1), static_cast<int>(at));
  return panel;
}

TEST(NguiDrawCalls, AreRunsInDepthOrderWithinEachPanel) {
  for (const auto& [order, calls] : {std::pair{"AABB", 2}, {"ABAB", 4}}) {
    Sketch sketch;
    add_panel(sketch, order);
    EXPECT_EQ(sketch.draw_calls(), exactly(calls)) << order;
  }
  Sketch two_panels;
  add_panel(two_panels, "A", add_panel(two_panels, "A"));
  EXPECT_EQ(two_panels.draw_calls(), exactly(2));
}

TEST(NguiDrawCalls, WidgetsThatDrawNothingBreakNoRun) {
  const std::array<void (*)(Sketch&), 4> hide{
      [](Sketch& s) { s.edit<NguiSprite>(2).color.a = 0; }, [](Sketch& s) { s.edit<NguiSprite>(2).sprite = "absent"; },
      [](Sketch& s) { s.edit<NguiSprite>(2).atlas = {}; }, [](Sketch& s) { s.screen[2].active = false; }};
  for (const auto way : hide) {
    Sketch sketch;
    add_panel(sketch, "ABA");
    way(sketch);
    EXPECT_EQ(sketch.draw_calls(), exactly(1));
  }
}

TEST(NguiDrawCalls, AlphaComesFromParentWidgetsEvenDisabledOnes) {
  Sketch sketch;
  const ElementId parent = sketch.sprite(kNoElement, "A", 0);
  sketch.sprite(parent, "B", 1);
  sketch.edit<NguiSprite>(parent).enabled = false;
  EXPECT_EQ(sketch.draw_calls(), exactly(1));
  sketch.edit<NguiSprite>(parent).color.a = 0;
  EXPECT_EQ(sketch.draw_calls(), exactly(0));
}

TEST(NguiDrawCalls, OnlyAClippingPanelCullsAndTouchingStays) {
  Sketch sketch;
  const ElementId panel = add_panel(sketch, "A");
  sketch.sprite(panel, "B", 1, {200, 0});
  sketch.sprite(panel, "C", 2, {5000, 0});
  EXPECT_EQ(sketch.draw_calls(), exactly(3));
  sketch.edit<NguiPanel>(panel).clipping = NguiPanel::Clipping::SoftClip;
  EXPECT_EQ(sketch.draw_calls(), exactly(2));
  sketch.edit<NguiPanel>(panel).enabled = false;
  EXPECT_EQ(sketch.draw_calls(), exactly(0));
}

struct TiedWidget {
  int depth;
  /// -1 for a UITexture without one.
  int material;
  int texture;
};

std::set<int> counts_over_every_order(const std::vector<TiedWidget>& widgets) {
  std::set<int> counts;
  std::array ranks{0, 1, 2};
  std::vector<int> registered(widgets.size());
  std::iota(registered.begin(), registered.end(), 0);
  do {
    const auto order = [&](int at) {
      return std::pair(widgets[at].depth, widgets[at].material < 0 ? 9 : ranks[widgets[at].material]);
    };
    const auto same_key = [&](int a, int b) {
      return widgets[a].material == widgets[b].material && widgets[a].texture == widgets[b].texture;
    };
    do {
      if (!std::is_sorted(registered.begin(), registered.end(), [&](int a, int b) { return order(a) < order(b); }))
        continue;
      std::vector<int> runs = registered;
      counts.insert(static_cast<int>(std::unique(runs.begin(), runs.end(), same_key) - runs.begin()));
    } while (std::next_permutation(registered.begin(), registered.end()));
  } while (std::next_permutation(ranks.begin(), ranks.end()));
  return counts;
}

TEST(NguiDrawCalls, TieRangeEqualsBruteForce) {
  EXPECT_TRUE(rc::check([] {
    const auto pick = [](int from, int to) { return *rc::gen::resize(100, rc::gen::inRange(from, to)); };
    std::vector<TiedWidget> widgets(pick(3, 8));
    Sketch sketch;
    for (TiedWidget& widget : widgets) {
      widget = {pick(0, 3), std::max(pick(-3, 3), -1), pick(0, 2)};
      auto& texture = sketch.add<NguiTexture>(sketch.object(kNoElement));
      texture.depth = widget.depth;
      texture.texture = MadeUpAssets::ref("t" + std::to_string(widget.texture));
      if (widget.material >= 0) texture.material = MadeUpAssets::ref("m" + std::to_string(widget.material));
    }
    const std::set<int> counts = counts_over_every_order(widgets);
    const Range range = sketch.draw_calls();
    RC_ASSERT(range.min == *counts.begin());
    RC_ASSERT(range.max == *counts.rbegin());
    RC_ASSERT(counts.contains(range.guess));
  }));
}

TEST(NguiDrawCalls, NameTheirTies) {
  Sketch sketch;
  add_panel(sketch, "AABB");
  sketch.edit<NguiSprite>(3).depth = 1;
  const Drawing drawing = sketch.cost().drawing;
  EXPECT_EQ(std::pair(drawing.ngui->min, drawing.ngui->max), std::pair(2, 4));
  ASSERT_EQ(drawing.ties.size(), 1U);
  EXPECT_EQ(drawing.ties[0].depth, 1);
}

TEST(NguiVertices, OfEverySpriteType) {
  using Type = NguiImage::Type;
  Sketch sketch;
  auto& sprite = sketch.edit<NguiSprite>(sketch.sprite(kNoElement, "A", 0));
  const auto vertices = [&](Type type) {
    sprite.type = type;
    return sketch.vertices();
  };
  EXPECT_EQ(vertices(Type::Sliced), 4);
  EXPECT_EQ(vertices(Type::Tiled), 4 * 4 * 4);
  sprite.fill_amount = 0.6F;
  EXPECT_EQ(vertices(Type::Filled), 12);
  sketch.assets.edit_atlas(sprite.atlas).sprites["dot"].border = {6, 6, 6, 6};
  EXPECT_EQ(vertices(Type::Sliced), 36);
  sprite.centre = NguiImage::Cell::Tiled;  // 88 by 88 in tiles of 20.
  sprite.sides[0] = NguiImage::Cell::Invisible;
  EXPECT_EQ(vertices(Type::Advanced), 4 * (25 + 5));
}

TEST(NguiVertices, ACallOf65000IsAFault) {
  Sketch sketch;
  auto& sprite = sketch.edit<NguiSprite>(sketch.sprite(kNoElement, "A", 0));
  sprite.type = NguiImage::Type::Tiled;
  sprite.size = {256, 256};
  sketch.assets.edit_atlas(sprite.atlas).sprites["dot"].rect.size = {2, 2};
  EXPECT_EQ(sketch.vertices(), 65536);
  EXPECT_EQ(sketch.cost().notes.all().at(0).kind, Note::Kind::TooManyVertices);
}

TEST(NguiVertices, OfLabelsWithEffectsAndCodes) {
  Sketch sketch;
  auto& label = sketch.add<NguiLabel>(sketch.object(kNoElement));
  label.true_type_font = kDefaultFont;
  label.text = "[ff0000]a b[-]";
  for (const auto& [effect, times] : {std::pair{NguiLabel::Effect::Outline8, 9},
                                      {NguiLabel::Effect::Outline, 5},
                                      {NguiLabel::Effect::Shadow, 2},
                                      {NguiLabel::Effect::None, 1}}) {
    label.effect = effect;
    EXPECT_EQ(sketch.vertices(), 8 * times);
  }
  label.text = "[u]a b";
  EXPECT_EQ(sketch.vertices(), 4 * 6);
  label.overflow = NguiLabel::Overflow::ClampContent;
  label.size.y = 10;
  EXPECT_EQ(sketch.vertices(), 0);
}

TEST(NguiFonts, BitmapFontSharesItsAtlasCallAndFakesBold) {
  Sketch sketch;
  auto& label = sketch.add<NguiLabel>(sketch.object(add_panel(sketch, "A")));
  label.font = MadeUpAssets::ref("alias");
  label.text = "[b]a?";
  sketch.assets.fonts[label.font] = {.replacement = MadeUpAssets::ref("bitmap")};
  sketch.assets.fonts[MadeUpAssets::ref("bitmap")] = {
      .point_size = 16, .glyphs = {{'a', {8, {{0, 0}, {8, 8}}}}}, .atlas = MadeUpAssets::ref("A")};
  EXPECT_EQ(sketch.draw_calls(), exactly(1));
  EXPECT_EQ(sketch.vertices(), 4 + 16);
}

TEST(NguiAtlases, BrokenOnesGetAClearMessage) {
  Sketch sketch;
  add_panel(sketch, "ABC");
  sketch.assets.edit_atlas(MadeUpAssets::ref("A")).replacement = MadeUpAssets::ref("A");
  sketch.assets.edit_atlas(MadeUpAssets::ref("B")).missing = true;
  sketch.edit<NguiSprite>(3).sprite = "coin";
  const std::vector<Note> notes = sketch.cost().notes.all();
  ASSERT_EQ(notes.size(), 3U);
  EXPECT_EQ(notes[0].kind, Note::Kind::ReplacementCycle);
  EXPECT_EQ(notes[1].message,
            "the NGUI atlas with GUID " + MadeUpAssets::ref("B").guid.text() + " is not in the project");
  EXPECT_EQ(notes[2].message, "the atlas Atlas has no sprite named 'coin', so n3 draws nothing");
}

TEST(NguiAnchors, FollowTheRootsViewAndLaterTargets) {
  Sketch sketch;
  const ElementId root = add_panel(sketch, "AA");
  sketch.add<NguiRoot>(root).scaling = NguiRoot::Scaling::Constrained;
  for (NguiAnchor& side : sketch.edit<NguiSprite>(2).anchors) side.target = sketch.link(2, root);
  auto& inner = sketch.edit<NguiSprite>(1).anchors;
  inner = {{{sketch.link(1, 2), 1, -110},
            {sketch.link(1, 2), 0, 10},
            {sketch.link(1, 2), 1, -10},
            {sketch.link(1, 2), 0, 50}}};
  const Cost cost = sketch.cost();
  EXPECT_EQ(cost.layout.box_of(2), (Box{{-640, -360}, {640, 360}}));
  EXPECT_EQ(cost.layout.box_of(1), (Box{{530, -350}, {630, -310}}));
  EXPECT_EQ(cost.rebuild.live_anchors.size(), 2U);
  EXPECT_EQ(cost.rebuild.longest_anchor_chain, (std::vector{2, 1}));
}

}  // namespace

}  // namespace drydraw::ngui
