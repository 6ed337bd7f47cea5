#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <numeric>

#include "tests/support/printing.h"
#include "tests/support/sketch.h"

namespace drydraw::ugui {

namespace {

struct Tile {
  Rect rect;
  int material;
  int texture;
  bool off_plane;
};

/// Positions are even and sizes odd, so edges never merely touch.
std::vector<Tile> random_tiles(int most, int textures) {
  std::vector<Tile> tiles(*rc::gen::inRange(1, most));
  const auto pick = [](int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); };
  const auto even = [&](int count) { return static_cast<float>(2 * pick(count)); };
  for (Tile& tile : tiles)
    tile = {{{even(40), even(20)}, {even(15) + 1, even(15) + 1}}, pick(3), pick(textures), pick(25) == 0};
  return tiles;
}

void draw_tiles(Sketch& sketch, const std::vector<Tile>& tiles) {
  for (const Tile& tile : tiles) {
    const ElementId id = sketch.image(kNoElement, tile.rect, "t" + std::to_string(tile.texture));
    if (tile.material > 0) sketch.edit<Image>(id).material = MadeUpAssets::ref("m" + std::to_string(tile.material));
    sketch.screen[id].transform.position.z = tile.off_plane ? 1 : 0;
  }
}

Box box_of(const Tile& tile) { return Box::at(tile.rect.position, tile.rect.size); }

/// The rule as published, comparing every pair.
std::vector<int> naive_layers(const std::vector<Tile>& tiles) {
  std::vector<int> layers;
  int floor = 0;
  for (const Tile& tile : tiles) {
    int layer = floor;
    for (std::size_t earlier = 0; earlier < layers.size(); ++earlier) {
      const bool same = tiles[earlier].material == tile.material && tiles[earlier].texture == tile.texture;
      if (tile.off_plane || overlaps(box_of(tile), box_of(tiles[earlier])))
        layer = std::max(layer, layers[earlier] + (same && !tile.off_plane ? 0 : 1));
    }
    layers.push_back(layer);
    if (tile.off_plane) floor = layer + 1;
  }
  return layers;
}

std::set<int> counts_over_all_orders(const std::vector<Tile>& tiles) {
  const std::vector<int> layers = naive_layers(tiles);
  std::array materials{0, 1, 2};
  std::array textures{0, 1, 2, 3};
  std::set<int> counts;
  do {
    do {
      std::vector<std::array<int, 3>> sorted;
      for (std::size_t at = 0; at < tiles.size(); ++at)
        sorted.push_back({layers[at], materials[tiles[at].material], textures[tiles[at].texture]});
      std::sort(sorted.begin(), sorted.end());
      counts.insert(static_cast<int>(
          std::unique(sorted.begin(), sorted.end(), [](auto a, auto b) { return a[1] == b[1] && a[2] == b[2]; }) -
          sorted.begin()));
    } while (std::next_permutation(textures.begin(), textures.end()));
    // The default material is before every asset.
  } while (std::next_permutation(materials.begin() + 1, materials.end()));
  return counts;
}

TEST(UguiBatcher, AgreesWithANaiveBatcherAndHasTheTightestBounds) {
  EXPECT_TRUE(rc::check([] {
    const std::vector<Tile> tiles = random_tiles(40, 4);
    Sketch sketch;
    draw_tiles(sketch, tiles);
    const Drawing drawing = sketch.cost().drawing;
    const std::set<int> counts = counts_over_all_orders(tiles);
    RC_ASSERT(drawing.draw_calls().min == *counts.begin());
    RC_ASSERT(drawing.draw_calls().max == *counts.rbegin());
    RC_ASSERT(counts.contains(drawing.draw_calls().guess));
    const std::vector<int> layers = naive_layers(tiles);
    for (const Mesh& mesh : drawing.meshes) RC_ASSERT(mesh.layer == layers[mesh.element]);
  }));
}

TEST(UguiBatcher, DrawsEachMeshOnceAndNeverSwapsTwoThatOverlap) {
  EXPECT_TRUE(rc::check([] {
    const std::vector<Tile> tiles = random_tiles(200, 8);
    Sketch sketch;
    draw_tiles(sketch, tiles);
    const Drawing drawing = sketch.cost().drawing;
    std::map<ElementId, std::size_t> turn;
    for (const DrawCall& call : drawing.calls) {
      for (const MeshId mesh : call.meshes) RC_ASSERT(turn.emplace(drawing.meshes[mesh].element, turn.size()).second);
    }
    RC_ASSERT(turn.size() == tiles.size());
    for (ElementId later = 0; later < sketch.screen.size(); ++later) {
      for (ElementId earlier = 0; earlier < later; ++earlier) {
        if (turn[earlier] > turn[later]) RC_ASSERT_FALSE(overlaps(box_of(tiles[earlier]), box_of(tiles[later])));
      }
    }
  }));
}

TEST(UguiBatcher, BestGuessIgnoresNamesAndUnrelatedCanvases) {
  EXPECT_TRUE(rc::check([] {
    const std::vector<Tile> tiles = random_tiles(30, 4);
    Sketch plain;
    draw_tiles(plain, tiles);
    Sketch edited;
    edited.add<Canvas>(edited.image(kNoElement, {{0, 0}, {9, 9}}, "t3"));
    draw_tiles(edited, tiles);
    RC_ASSERT(edited.draw_calls().guess == plain.draw_calls().guess + 1);
  }));
}

constexpr Rect kSquare{{0, 0}, {100, 100}};
constexpr Rect kApart{{500, 0}, {100, 100}};

TEST(UguiBatcher, NestedCanvasCutsItsParentUnlessItSortsItself) {
  Sketch sketch;
  const ElementId root = sketch.image(kNoElement, kSquare, "a");
  const ElementId nested = sketch.image(root, kApart, "a");
  sketch.add<Canvas>(nested);
  sketch.image(root, {{200, 0}, {10, 10}}, "a");
  EXPECT_EQ(sketch.draw_calls(), exactly(3));
  EXPECT_EQ(sketch.cost().drawing.calls[2].reason, BreakReason::CanvasInjectionIndex);
  sketch.edit<Canvas>(nested).override_sorting = true;
  EXPECT_EQ(sketch.draw_calls(), exactly(2));
  sketch.edit<Canvas>(nested).enabled = false;
  EXPECT_EQ(sketch.draw_calls(), exactly(1));
}

TEST(UguiBatcher, NestedMasksCostTwoEach) {
  Sketch sketch;
  const ElementId outer = sketch.image(kNoElement, kSquare, "a");
  const ElementId inner = sketch.image(outer, kSquare, "a");
  sketch.add<Mask>(outer).show_graphic = false;
  sketch.add<Mask>(inner);
  const ElementId content = sketch.image(inner, kSquare, "a");
  EXPECT_EQ(sketch.draw_calls(), exactly(5));
  sketch.edit<Image>(outer).enabled = false;
  EXPECT_EQ(sketch.draw_calls(), exactly(3));
  sketch.edit<Image>(content).maskable = false;
  EXPECT_EQ(sketch.cost().drawing.meshes[1].material.stencil, StencilRole::None);
}

TEST(UguiBatcher, ClipRectsMergeByValueAndCullWhatIsOutside) {
  Sketch sketch;
  const ElementId first = sketch.rect(kNoElement, kSquare);
  sketch.add<RectMask>(first);
  sketch.image(first, {{0, 0}, {10, 10}}, "a");
  sketch.image(first, kApart, "culled");
  const ElementId second = sketch.rect(kNoElement, {{-5, -5}, {110, 110}});
  sketch.add<RectMask>(second);
  sketch.image(second, {{50, 50}, {10, 10}}, "a");
  EXPECT_EQ(sketch.draw_calls(), exactly(2));
  EXPECT_EQ(sketch.cost().drawing.calls[1].reason, BreakReason::DifferentClipRect);
  sketch.edit<RectMask>(second).padding = {5, 5, 5, 5};
  EXPECT_EQ(sketch.draw_calls(), exactly(1));
}

TEST(UguiBatcher, AControlTintsItsTargetWhichMayThenBeCulled) {
  Sketch sketch;
  const ElementId button = sketch.image(kNoElement, kSquare, "a");
  const ElementId overlay = sketch.image(button, kSquare, "");
  auto& control = sketch.add<Selectable>(button);
  control.target_graphic = sketch.link(button, overlay);
  control.normal_color = {1, 0.25F, 0.75F, 0};
  control.disabled_color = {0.25F, 0.25F, 0.25F, 0.25F};
  control.color_multiplier = 2;
  const auto overlay_color = [&] { return sketch.cost().drawing.meshes.at(1).color; };
  EXPECT_EQ(sketch.draw_calls(), exactly(1));
  control.normal_color.a = 0.125F;
  EXPECT_EQ(overlay_color(), (Color{1, 0.5F, 1, 0.25F}));
  control.interactable = false;
  EXPECT_EQ(overlay_color(), (Color{0.5F, 0.5F, 0.5F, 0.5F}));
  EXPECT_EQ(sketch.draw_calls(), exactly(2));
  control.transition = Selectable::Transition::SpriteSwap;
  EXPECT_EQ(overlay_color(), Color{});
}

TEST(UguiBatcher, TouchingEdgesWidenTheRangeOnlyWhenTheyMatter) {
  Sketch sketch;
  for (int index = 0; index < 3; ++index)
    sketch.image(kNoElement, {{100.0F * index, 0}, {100, 100}}, index == 1 ? "b" : "a");
  EXPECT_EQ(sketch.draw_calls(), exactly(2));
  for (Element& element : sketch.screen.elements) element.transform.anchored_position.x += 0.3F;
  EXPECT_EQ(sketch.draw_calls(), (Range{2, 2, 3}));
  sketch.screen.elements.pop_back();
  EXPECT_EQ(sketch.draw_calls(), exactly(2));
}

TEST(UguiBatcher, WhatOnlyTouchesItsClipRectIsCulledUnlessRoundingSaysOtherwise) {
  Sketch sketch;
  const ElementId view = sketch.rect(kNoElement, kSquare);
  sketch.add<RectMask>(view);
  sketch.image(view, {{100, 0}, {100, 100}}, "a");
  EXPECT_EQ(sketch.draw_calls(), exactly(0));
  sketch.screen[view].transform.anchored_position.x += 0.3F;
  EXPECT_EQ(sketch.draw_calls(), (Range{0, 0, 1}));
}

TEST(UguiBatcher, AnUnknownMarginIsNotedOnlyWhereItStartsACall) {
  for (const float x : {0.0F, 95.0F}) {
    Sketch sketch;
    sketch.assets.edit_sprite(MadeUpAssets::ref("b")).trim_unknown = true;
    sketch.image(kNoElement, kSquare, "a");
    sketch.image(kNoElement, kSquare, "b");
    sketch.image(kNoElement, {{x, 0}, {100, 100}}, "a");
    EXPECT_EQ(sketch.cost().notes.all().size(), x > 0 ? 1 : 0);
  }
}

TEST(UguiBatcher, SaysWhichElementForcedABreak) {
  Sketch sketch;
  for (const char* texture : {"a", "b", "a"}) sketch.image(kNoElement, kSquare, texture);
  const Drawing drawing = sketch.cost().drawing;
  EXPECT_EQ(drawing.calls[2].reason, BreakReason::DifferentTexture);
  EXPECT_EQ(drawing.calls[2].twin, 0);
  EXPECT_EQ(drawing.meshes[drawing.first_mesh(drawing.calls[2]).beneath].element, 1);
}

TEST(UguiBatcher, SpilledAtlasWidensTheRange) {
  Sketch sketch;
  const AssetRef atlas = MadeUpAssets::ref("atlas");
  sketch.assets.textures[atlas] = {.id = atlas, .surfaces = {{{64, 64}}, {{64, 64}}}};
  for (const char* name : {"a", "b", "c"}) {
    sketch.assets.edit_sprite(MadeUpAssets::ref(name)).texture = atlas;
    sketch.assets.textures[atlas].members.push_back(
        {.sprite = MadeUpAssets::ref(name), .page = name[0] == 'c' ? 1 : 0});
    sketch.image(kNoElement, kSquare, name);
  }
  EXPECT_EQ(sketch.draw_calls(), (Range{1, 2, 3}));
}

TEST(UguiBatcher, CanvasGroupsMultiplyUntilOneIgnoresItsParents) {
  Sketch sketch;
  const ElementId root = sketch.image(kNoElement, kSquare, "a");
  sketch.add<CanvasGroup>(root).alpha = 0;
  const ElementId child = sketch.image(root, kSquare, "b");
  EXPECT_EQ(sketch.draw_calls(), exactly(0));
  sketch.add<CanvasGroup>(child).ignore_parent_groups = true;
  EXPECT_EQ(sketch.draw_calls(), exactly(1));
  sketch.edit<CanvasGroup>(root).enabled = false;
  EXPECT_EQ(sketch.draw_calls(), exactly(2));
}

}  // namespace

}  // namespace drydraw::ugui
