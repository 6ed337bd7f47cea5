#include "tests/models/rules/checks/fixture.h"

namespace drydraw::rules::check_tests {

namespace {

constexpr std::string_view kMipmaps = "  mipmaps:\n    enableMipMap: 1\n";

TEST_F(Checks, UnsupportedFormat) {
  constexpr int kDxt5 = 12;
  gallery("Guilty", {picture("dxt", {64, 64}, "", kDxt5)});
  const std::string packed = picture("packed", {64, 64}, "", kDxt5);
  atlas("Atlas", {packed});
  gallery("TakesTheFormatOfItsAtlas", {packed});
  EXPECT_EQ(expect_only_guilty("unsupported-format").at(0).saving[Metric::TextureBytes], 64 * 64 * 4);
}

TEST_F(Checks, UncompressedTexture) {
  constexpr int kRgba32 = 4;
  gallery("Guilty", {picture("large", {512, 512}, "", kRgba32)});
  gallery("Gradient", {picture("small", {128, 128}, "", kRgba32)});
  EXPECT_EQ(expect_only_guilty("uncompressed-texture").at(0).saving[Metric::TextureBytes], 768 * 1024);
}

TEST_F(Checks, CompressionFallback) {
  gallery("Guilty", {picture("odd", {301, 301})});
  gallery("Even", {picture("even", {300, 300})});
  EXPECT_THAT(expect_only_guilty("compression-fallback").at(0).message, HasSubstr("multiples of 4"));
}

TEST_F(Checks, ReadableTexture) {
  gallery("Guilty", {picture("a", {256, 256}, "  isReadable: 1\n")});
  const std::string palette = picture("palette", {256, 256}, "  isReadable: 1\n");
  gallery("ShowsThePalette", {palette});
  ugui("ReadsThePalette", [&](P& p, Id root) { p.script(root, kOwnScript, "palette: " + ref_to(palette, 2800000)); });
  EXPECT_EQ(expect_only_guilty("readable-texture").at(0).saving[Metric::TextureBytes], 64 * 1024);
}

TEST_F(Checks, UiMipmaps) {
  poster("Guilty", picture("flat", {512, 512}, kMipmaps), 512);
  poster("Shrunk", picture("shrunk", {512, 512}, kMipmaps), 64);
  const std::string sign = picture("sign", {512, 512}, kMipmaps);
  poster("AlsoInTheWorld", sign, 512);
  P world;
  const Id canvas = world.rect(P::kRoot, "Sign");
  world.canvas(canvas, "m_RenderMode: 2");
  world.image(canvas, "Face", cell(0), sign);
  add_asset("Assets/World.prefab", world.str());
  expect_only_guilty("ui-mipmaps");
}

TEST_F(Checks, OversizedTextureSuitsItsLargestUse) {
  const std::string logo = picture("logo", {1024, 1024});
  poster("SmallestUse", logo, 40);
  poster("Guilty", logo, 180);
  const std::string map = picture("map", {1024, 1024});
  poster("Thumbnail", map, 40);
  poster("FullSize", map, 1000);
  poster("Sliced", picture("frame", {1024, 1024}, "  spriteBorder: {x: 8, y: 8, z: 8, w: 8}\n"), 100, "m_Type: 1");
  EXPECT_THAT(expect_only_guilty("oversized-texture").at(0).message, HasSubstr("Max Size to 256"));
}

TEST_F(Checks, BarelyUsedAtlas) {
  const std::vector<std::string> own{picture("a", {32, 32}), picture("b", {32, 32})};
  const std::vector<std::string> event{picture("coin", {32, 32}), picture("art", {500, 500})};
  atlas("Own", own);
  atlas("Event", event);
  gallery("Guilty", {own[0], own[1], event[0]});
  gallery("UsesMostOfIt", {own[0], own[1], event[1]});
  gallery("ItsOnlyAtlas", {event[0]});
  EXPECT_EQ(expect_only_guilty("barely-used-atlas").at(0).saving[Metric::DrawCalls], 1);
}

TEST_F(Checks, BarelyUsedAndHalfEmptyNguiAtlas) {
  const std::string full = ngui_atlas("Full", 1024, 700);
  ngui("Guilty", [&](P& p, Id root) {
    ngui_sprite(p, root, "Own", {}, full);
    ngui_sprite(p, root, "Coin", {}, ngui_atlas("Sparse", 1024, 100));
  });
  ngui("OneFullAtlas", [&](P& p, Id root) { ngui_sprite(p, root, "Own", {}, full); });
  EXPECT_THAT(expect_only_guilty("barely-used-atlas").at(0).message, HasSubstr("Sparse"));
  EXPECT_THAT(expect_only_guilty("half-empty-atlas").at(0).message, HasSubstr("98% empty"));
}

TEST_F(Checks, HalfEmptyAtlasAndAtlasSpill) {
  std::vector<std::string> sprites;
  for (int index = 0; index < 7; ++index) sprites.push_back(picture(fmt::format("tile{}", index), {250, 250}));
  atlas("Tiles", sprites, 512);
  gallery("Guilty", sprites);
  gallery("OnePage", {sprites[0]});
  EXPECT_EQ(expect_only_guilty("atlas-spill").at(0).saving[Metric::DrawCalls], 1);
  remove("Assets/Guilty.prefab");
  remove("Assets/Guilty.prefab.meta");
  const std::vector<std::string> large{picture("l1", {512, 512}), picture("l2", {512, 512})};
  atlas("Large", large);
  gallery("GuiltyOfWaste", {large[0]});
  EXPECT_GT(expect_only_guilty("half-empty-atlas").at(0).saving[Metric::TextureBytes], 0);
}

TEST_F(Checks, HiddenTextures) {
  const std::string art = picture("art", {1024, 1024}, "", 4);
  const auto tabs = [&](const std::string& name, const std::string& shown) {
    ugui(name, [&](P& p, Id root) {
      p.image(root, "Shown", cell(0), shown);
      p.deactivate(p.image(root, "Tab", cell(1), art));
    });
  };
  tabs("Guilty", "");
  tabs("ShownAnyway", art);
  EXPECT_EQ(expect_only_guilty("hidden-textures").at(0).saving[Metric::TextureBytes], 4 * kMebibyte.count);
}

TEST_F(Checks, ManyFontSizes) {
  const auto sizes = [&](const std::string& name, int count) {
    ugui(name, [&](P& p, Id root) {
      for (int size = 0; size < count; ++size) long_text(p, root, 10, 100 + size);
    });
  };
  sizes("Guilty", 12);
  sizes("Three", 3);
  expect_only_guilty("many-font-sizes");
}

TEST_F(Checks, UiAnisotropy) {
  gallery("Guilty", {picture("sharp", {256, 256}, "  textureSettings:\n    aniso: 16\n")});
  gallery("Plain", {picture("plain", {256, 256}, "  textureSettings:\n    aniso: -1\n")});
  P world;
  const Id canvas = world.rect(P::kRoot, "Floor");
  world.canvas(canvas, "m_RenderMode: 2");
  world.image(canvas, "Face", cell(0), picture("floor", {256, 256}, "  textureSettings:\n    aniso: 16\n"));
  add_asset("Assets/InTheWorld.prefab", world.str());
  expect_only_guilty("ui-anisotropy");
}

TEST_F(Checks, PackedInResources) {
  const std::string packed = picture("Resources/packed", {8, 8});
  atlas("Atlas", {packed});
  gallery("Guilty", {packed});
  gallery("Loose", {picture("Resources/loose", {8, 8})});
  expect_only_guilty("packed-in-resources");
}

}  // namespace

}  // namespace drydraw::rules::check_tests
