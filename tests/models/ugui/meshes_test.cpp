#include <gtest/gtest.h>

#include "models/ui/builtins.h"
#include "tests/support/printing.h"
#include "tests/support/sketch.h"

namespace drydraw::ugui {

namespace {

class ImageMesh : public testing::Test {
 protected:
  Image& image(Image::Type type) {
    Image& edited = sketch.edit<Image>(id);
    edited.type = type;
    return edited;
  }

  /// From the rect's bottom left.
  Box box() { return sketch.cost().drawing.meshes.at(0).box.moved({960, 540}); }

  Sketch sketch;
  ElementId id = sketch.image(kNoElement, {{0, 0}, {200, 100}}, "art");
  Sprite& sprite = sketch.assets.edit_sprite(MadeUpAssets::ref("art"));
};

TEST_F(ImageMesh, SimpleShrinksToItsAspectAndItsTrimmedPixels) {
  EXPECT_EQ(sketch.vertices(), 4);
  image(Image::Type::Simple).preserve_aspect = true;
  EXPECT_EQ(box(), (Box{{0, 0}, {100, 100}}));
  sprite.trim = {16, 0, 0, 32};
  EXPECT_EQ(box(), (Box{{25, 0}, {100, 50}}));
}

TEST_F(ImageMesh, SlicedHasNineCells) {
  image(Image::Type::Sliced);
  EXPECT_EQ(sketch.vertices(), 4);
  sprite.border = {8, 0, 8, 0};
  EXPECT_EQ(sketch.vertices(), 36);
  image(Image::Type::Sliced).fill_center = false;
  EXPECT_EQ(sketch.vertices(), 32);
  sketch.assets.project.target.editor = {6000, 0};
  EXPECT_EQ(sketch.vertices(), 8);
}

TEST_F(ImageMesh, TiledCountsItsTiles) {
  image(Image::Type::Tiled);
  EXPECT_EQ(sketch.vertices(), 4 * 4 * 2);
  sketch.assets.textures[sprite.texture].repeats = true;
  EXPECT_EQ(sketch.vertices(), 4);
  sprite.border = {12, 12, 12, 12};  // Tiles of 40 over 176 by 76.
  EXPECT_EQ(sketch.vertices(), 4 * (5 + 2) * (2 + 2));
  image(Image::Type::Tiled).fill_center = false;
  EXPECT_EQ(sketch.vertices(), 8 * (5 + 2 + 2));
}

TEST_F(ImageMesh, TinyTilesGrowToStayUnderTheVertexLimit) {
  image(Image::Type::Tiled);
  sprite.size = {1, 1};
  sketch.screen[id].transform.size_delta = {1e8F, 1e8F};
  EXPECT_GT(sketch.vertices(), 60000);
  EXPECT_LT(sketch.vertices(), 65000);
}

TEST_F(ImageMesh, FilledCoversOnlyItsShare) {
  image(Image::Type::Filled).fill_amount = 0.6F;
  EXPECT_EQ(sketch.vertices(), 12);
  image(Image::Type::Filled).fill_amount = 0.25F;  // Clockwise from the bottom.
  EXPECT_EQ(box(), (Box{{0, 0}, {100, 50}}));
  image(Image::Type::Filled).fill_method = FillMethod::Horizontal;
  image(Image::Type::Filled).fill_origin = 1;
  EXPECT_EQ(box(), (Box{{150, 0}, {200, 100}}));
  image(Image::Type::Filled).fill_amount = 0.0005F;
  EXPECT_EQ(sketch.vertices(), 0);
}

TEST_F(ImageMesh, EffectsUnshareVerticesAndStack) {
  sketch.add<MeshEffect>(id);
  EXPECT_EQ(sketch.vertices(), 12);
  EXPECT_EQ(box(), (Box{{0, -1}, {201, 100}}));
  sketch.edit<MeshEffect>(id).outline = true;
  EXPECT_EQ(sketch.vertices(), 30);
  sketch.add<MeshEffect>(id);
  EXPECT_EQ(sketch.vertices(), 60);
}

TEST_F(ImageMesh, NothingComesOfAFlatOrInvertedRect) {
  for (const Vec2 size : {Vec2{0, 100}, Vec2{-5, 100}}) {
    sketch.screen[id].transform.size_delta = size;
    EXPECT_EQ(sketch.vertices(), 0);
  }
  sketch.screen[id].transform.size_delta = {5, 5};
  sketch.screen[id].transform.scale.x = 0;
  EXPECT_EQ(sketch.vertices(), 0);
}

TEST(TextMesh, OutlinedTextPastTheVertexLimitIsAFault) {
  Sketch sketch;
  const ElementId id = sketch.rect(kNoElement, {{0, 0}, {1000, 1000}});
  Text& text = sketch.add<Text>(id);
  text.font = kDefaultFont;
  text.text = std::string(2166, 'x');
  sketch.add<MeshEffect>(id).outline = true;
  EXPECT_EQ(sketch.vertices(), 2166 * 30);
  text.text += 'x';
  EXPECT_EQ(sketch.vertices(), 0);
  EXPECT_EQ(sketch.cost().notes.all().at(0).kind, Note::Kind::TooManyVertices);
}

}  // namespace

}  // namespace drydraw::ugui
