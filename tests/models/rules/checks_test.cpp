#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/models/rules/rule_project.h"

// For each rule, the screens named Guilty must be reported. The others look alike and must not be.

namespace drydraw {

namespace {

using Id = PrefabWriter::Id;
using P = PrefabWriter;
using testing::HasSubstr;

constexpr std::string_view kMipmaps = "  mipmaps:\n    enableMipMap: 1\n";
constexpr std::string_view kOwnScript = "0123456789abcdef0123456789abcdef";
constexpr std::string_view kClear = "m_Color: {r: 1, g: 1, b: 1, a: 0}";
constexpr std::string_view kLoopingMove = "m_PositionCurves:\n- path: \nm_AnimationClipSettings:\n  m_LoopTime: 1";
constexpr Rect kWholeScreen{{0, 0}, {1920, 1080}};

/// The places of a grid, none of which touch.
Rect cell(int index) {
  const int row = index / 15;
  return {{static_cast<float>(index % 15) * 120, static_cast<float>(row) * 60}, {100, 50}};
}

void add_images(P& p, Id parent, int count) {
  for (int index = 0; index < count; ++index) p.image(parent, "Image", cell(index));
}

void add_texts(P& p, Id parent, int count, std::string_view fields = "") {
  for (int index = 0; index < count; ++index)
    p.script(p.rect(parent, "Text", cell(index)), "Text", fmt::format("m_Text: word\n{}", fields));
}

Id long_text(P& p, Id parent, int letters, int size = 10) {
  std::string text;
  for (int word = 0; word < letters / 10; ++word) text += "abcdefghij ";
  return p.text(parent, "Story", kWholeScreen, text, size);
}

/// Returns the content.
Id scroll_view(P& p, Id parent) {
  const Id view = p.image(parent, "List", {{0, 0}, {200, 100}});
  const Id content = p.rect(view, "Content", {{0, 0}, {200, 3000}});
  p.script(view, "Mask");
  p.script(view, "ScrollRect", "m_Content: " + transform_ref(content));
  return content;
}

void animate(P& p, Id id, const std::string& controller) {
  p.native(id, 95, "Animator", "m_Controller: " + controller);
}

class Checks : public testing::Test, public RuleProject {
 protected:
  /// A screen that shows these sprites side by side.
  void gallery(const std::string& name, const std::vector<std::string>& sprites, std::string_view fields = "") const {
    ugui(name, [&](P& p, Id root) {
      for (int index = 0; index < std::ssize(sprites); ++index)
        p.image(root, "Picture", cell(index), sprites[index], fields);
    });
  }

  void poster(const std::string& name, const std::string& sprite, float side, std::string_view fields = "") const {
    ugui(name, [&](P& p, Id root) { p.image(root, "Poster", {{0, 0}, {side, side}}, sprite, fields); });
  }
};

TEST_F(Checks, DrawCallBudgetBlocksOnlyWhenTheMinimumIsOver) {
  settings.budgets.draw_calls = 2;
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
  settings.budgets.game_objects = 3;
  P scene;
  for (int index = 0; index < 4; ++index) scene.deactivate(scene.object(P::kRoot, "Rock"));
  add_asset("Assets/Guilty.unity", scene.str());
  ugui("AtBudget", [](P& p, Id root) { add_images(p, root, 2); });
  EXPECT_EQ(expect_only_guilty("game-object-budget").at(0).amount, 4);
}

TEST_F(Checks, TextureBudgetCountsInactiveObjectsAndEachTextureOnce) {
  settings.budgets.texture_mib = 0.1;
  const std::string art = picture("a", {256, 256});
  ugui("Guilty", [&](P& p, Id root) {
    p.image(root, "Shown", cell(0), art);
    p.deactivate(p.image(root, "Hidden", cell(1), picture("b", {256, 256})));
  });
  gallery("Twice", {art, art});
  EXPECT_EQ(expect_only_guilty("texture-budget").at(0).amount, 128 * 1024);
}

TEST_F(Checks, VertexRebuildAndOverdrawBudgets) {
  settings.budgets = {.vertices = 8, .rebuild_vertices = 8, .overdraw = 2};
  ugui("Guilty", [&](P& p, Id root) {
    for (int layer = 0; layer < 3; ++layer)
      animate(p, p.image(root, "Layer", kWholeScreen), controller("Spin", kLoopingMove));
  });
  ugui("Small", [](P& p, Id root) { add_images(p, root, 2); });
  EXPECT_EQ(expect_only_guilty("vertex-budget").at(0).amount, 12);
  EXPECT_EQ(expect_only_guilty("rebuild-budget").at(0).amount, 12);
  EXPECT_EQ(expect_only_guilty("overdraw-budget").at(0).amount, 300);
}

TEST_F(Checks, UnsupportedFormat) {
  constexpr int kDxt5 = 12;
  gallery("Guilty", {picture("dxt", {64, 64}, "", kDxt5)});
  const std::string packed = picture("packed", {64, 64}, "", kDxt5);
  atlas("Atlas", {packed});
  gallery("TakesTheFormatOfItsAtlas", {packed});
  EXPECT_EQ(expect_only_guilty("unsupported-format").at(0).saving.known_texture_bytes.count, 64 * 64 * 4);
}

TEST_F(Checks, UncompressedTexture) {
  constexpr int kRgba32 = 4;
  gallery("Guilty", {picture("large", {512, 512}, "", kRgba32)});
  gallery("Gradient", {picture("small", {128, 128}, "", kRgba32)});
  EXPECT_EQ(expect_only_guilty("uncompressed-texture").at(0).saving.known_texture_bytes.count, 768 * 1024);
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
  EXPECT_EQ(expect_only_guilty("readable-texture").at(0).saving.known_texture_bytes.count, 64 * 1024);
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
  EXPECT_EQ(expect_only_guilty("barely-used-atlas").at(0).saving.draw_calls, 1);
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
  EXPECT_EQ(expect_only_guilty("atlas-spill").at(0).saving.draw_calls, 1);
  remove("Assets/Guilty.prefab");
  remove("Assets/Guilty.prefab.meta");
  const std::vector<std::string> large{picture("l1", {512, 512}), picture("l2", {512, 512})};
  atlas("Large", large);
  gallery("GuiltyOfWaste", {large[0]});
  EXPECT_GT(expect_only_guilty("half-empty-atlas").at(0).saving.known_texture_bytes.count, 0);
}

TEST_F(Checks, LooseSprites) {
  gallery("Guilty", {picture("a", {32, 32}), picture("b", {32, 32}), picture("c", {32, 32})});
  gallery("Backgrounds", {picture("sky", {800, 600}), picture("sea", {800, 600})});
  gallery("OneSprite", {"Assets/a.png", "Assets/a.png"});
  EXPECT_EQ(expect_only_guilty("loose-sprites").at(0).saving.draw_calls, 2);
}

TEST_F(Checks, LooseSpritesOfUnknownSizeClaimNoBytes) {
  const std::vector<std::string> sprites{picture("a", {32, 32}), picture("b", {32, 32})};
  for (const std::string& sprite : sprites) remove(sprite);
  gallery("Guilty", sprites);
  EXPECT_EQ(expect_only_guilty("loose-sprites").at(0).saving.texture_bytes, std::nullopt);
}

TEST_F(Checks, SpritelessImage) {
  const std::string icon = picture("icon", {32, 32});
  const std::string other = picture("other", {32, 32});
  atlas("WithWhite", {icon, picture("white", {4, 4}, "", -1, false)});
  atlas("Without", {other});
  gallery("Guilty", {icon, ""});
  gallery("NoWhiteToUse", {other, ""});
  expect_only_guilty("spriteless-image");
}

TEST_F(Checks, StencilMask) {
  const auto masked = [&](const std::string& name, const std::string& sprite, int count) {
    ugui(name, [&](P& p, Id root) {
      for (int index = 0; index < count; ++index) {
        const Id mask = p.image(root, "Mask", cell(index), sprite);
        p.script(mask, "Mask", "m_ShowMaskGraphic: 0");
        p.image(mask, "Inside", cell(0));
      }
    });
  };
  masked("Guilty", "", 1);
  masked("Round", picture("circle", {32, 32}), 1);
  masked("ManyThatBatch", "", 20);
  const Finding finding = expect_only_guilty("stencil-mask").at(0);
  EXPECT_EQ(finding.saving.draw_calls, 2);
  EXPECT_EQ(finding.path, "Root/Mask");
  EXPECT_GT(finding.cause.line, 0);
}

TEST_F(Checks, NeedlessMask) {
  const auto clipped = [&](const std::string& name, float width) {
    ugui(name, [&](P& p, Id root) {
      const Id mask = p.image(root, "Frame", cell(0));
      p.script(mask, "RectMask2D");
      p.image(mask, "Inside", {{0, 0}, {width, 50}});
    });
  };
  clipped("Guilty", 100);
  clipped("Cuts", 101);
  expect_only_guilty("needless-mask");
}

TEST_F(Checks, InvisibleGraphic) {
  const auto clear = [&](const std::string& name, const std::function<void(P&, Id)>& finish) {
    ugui(name, [&](P& p, Id root) {
      finish(p, p.image(root, "Clear", cell(0), "", kClear));
      p.text(root, "Label", cell(0), "Hi");
    });
  };
  clear("Guilty", [](P& p, Id id) { p.native(id, 222, "CanvasRenderer"); });
  clear("Culled", [](P& p, Id id) { p.native(id, 222, "CanvasRenderer", "m_CullTransparentMesh: 1"); });
  clear("MaskGraphic", [](P& p, Id id) { p.script(id, "Mask"); });
  expect_only_guilty("invisible-graphic");
}

TEST_F(Checks, OffPlane) {
  const auto row = [&](const std::string& name, std::string_view middle, bool is_other) {
    ugui(name, [&](P& p, Id root) {
      p.image(root, "Left", cell(0));
      p.script(p.rect(root, "Middle", cell(1), middle), "Image",
               is_other ? "m_Sprite: " + sprite_ref(picture("other", {8, 8})) : "");
      p.image(root, "Right", cell(2));
    });
  };
  row("Guilty", "m_LocalPosition: {x: 0, y: 0, z: 5}", true);
  row("SplitsNothing", "m_LocalPosition: {x: 0, y: 0, z: 5}", false);
  row("Tilted", "m_LocalRotation: {x: 0.3, y: 0, z: 0, w: 0.954}", true);
  expect_only_guilty("off-plane");
}

TEST_F(Checks, NeedlessPanel) {
  const std::string art = ngui_atlas("Art");
  const auto nested = [&](const std::string& name, std::string_view panel, Vec2 position) {
    ngui(name, [&](P& p, Id root) {
      ngui_sprite(p, root, "Outer", {}, art, "mDepth: 5");
      const Id inner = p.object(root, "Inner");
      p.script(inner, "UIPanel", fmt::format("mDepth: 1\n{}", panel));
      ngui_sprite(p, inner, "Icon", position, art, "mDepth: 1");
    });
  };
  nested("Guilty", "", {100, 0});
  nested("Clips", "mClipping: 3", {100, 0});
  nested("WouldGoBehind", "", {10, 0});
  EXPECT_EQ(expect_only_guilty("needless-panel").at(0).saving.draw_calls, 1);
}

TEST_F(Checks, MovingWithStatic) {
  const auto spinning = [&](const std::string& name, int still, bool apart) {
    ugui(name, [&](P& p, Id root) {
      add_images(p, root, still);
      const Id spinner = p.image(root, "Spinner", cell(still));
      animate(p, spinner, controller("Spin", kLoopingMove));
      if (apart) p.canvas(spinner);
    });
  };
  spinning("Guilty", 100, false);
  spinning("TooFewToSpare", 5, false);
  spinning("AlreadyApart", 100, true);
  const Saving saving = expect_only_guilty("moving-with-static").at(0).saving;
  EXPECT_GE(saving.rebuild_vertices, 400);
  EXPECT_EQ(saving.draw_calls, -1);
}

TEST_F(Checks, ScrollingWithStatic) {
  ugui("Guilty", [](P& p, Id root) {
    long_text(p, root, 600);
    add_images(p, scroll_view(p, root), 1);
  });
  ugui("OwnCanvas", [](P& p, Id root) {
    long_text(p, root, 600);
    const Id apart = p.rect(root, "Apart");
    p.canvas(apart);
    add_images(p, scroll_view(p, apart), 1);
  });
  expect_only_guilty("scrolling-with-static");
}

TEST_F(Checks, TextEffects) {
  ugui("Guilty", [](P& p, Id root) { p.script(long_text(p, root, 200), "Outline"); });
  ugui("Short", [](P& p, Id root) { p.script(long_text(p, root, 10), "Outline"); });
  ugui("Shadowed", [](P& p, Id root) { p.script(long_text(p, root, 200), "Shadow"); });
  EXPECT_EQ(expect_only_guilty("text-effects").at(0).saving.vertices, 200 * 26);
}

TEST_F(Checks, TooManyVertices) {
  ugui("Guilty", [](P& p, Id root) { p.script(long_text(p, root, 2200), "Outline"); });
  ugui("JustUnder", [](P& p, Id root) { p.script(long_text(p, root, 2100), "Outline"); });
  ngui("GuiltyNgui", [&](P& p, Id root) {
    ngui_sprite(p, root, "Floor", {}, ngui_atlas("Tiles", 64, 4), "mType: 2\nmWidth: 512\nmHeight: 512");
  });
  EXPECT_EQ(expect_only_guilty("too-many-vertices").at(0).level, Level::Error);
}

TEST_F(Checks, TiledImage) {
  poster("Guilty", picture("clamped", {16, 16}, "  textureSettings:\n    wrapU: 1\n    wrapV: 1\n"), 320, "m_Type: 2");
  poster("Repeats", picture("repeating", {16, 16}, "  textureSettings:\n    wrapU: 0\n    wrapV: 0\n"), 320,
         "m_Type: 2");
  EXPECT_EQ(expect_only_guilty("tiled-image").at(0).saving.vertices, 399 * 4);
}

TEST_F(Checks, LongList) {
  const auto list = [&](const std::string& name, int rows) {
    ugui(name, [&](P& p, Id root) {
      const Id content = scroll_view(p, root);
      for (int row = 0; row < rows; ++row) p.image(content, "Row", {{0, 50 * static_cast<float>(row)}, {200, 50}});
    });
  };
  list("Guilty", 40);
  list("Pooled", 4);
  EXPECT_EQ(expect_only_guilty("long-list").at(0).amount, 37);
}

TEST_F(Checks, EmptyScrollViewUnlessDeclaredWithRows) {
  for (const char* name : {"Guilty", "Declared"}) ugui(name, [](P& p, Id root) { scroll_view(p, root); });
  ugui("Filled", [](P& p, Id root) { add_images(p, scroll_view(p, root), 1); });
  gallery("Row", {""});
  write("drydraw.yaml",
        "screens:\n  Shop:\n    prefabs: [Assets/Declared.prefab]\n    edits:\n      - fill: {parent: "
        "Root/List/Content, prefab: Assets/Row.prefab, count: 2}\n");
  EXPECT_EQ(expect_only_guilty("empty-scroll-view").at(0).path, "Root/List/Content");
}

TEST_F(Checks, CoveredUiAndCamera) {
  const std::vector<std::string> sprites{picture("a", {8, 8}), picture("b", {8, 8}), picture("c", {8, 8})};
  const auto covered = [&](const std::string& name, std::string_view cover) {
    ugui(name, [&](P& p, Id root) {
      for (int index = 0; index < 3; ++index) p.image(root, "Beneath", cell(index), sprites[index]);
      p.image(root, "Cover", kWholeScreen, "", cover);
      p.native(p.object(P::kRoot, "Camera"), 20, "Camera");
      for (int index = 0; index < 50; ++index)
        p.native(p.object(P::kRoot, "Tree"), 212, "SpriteRenderer", "m_Sprite: " + sprite_ref(sprites[0]));
    });
  };
  covered("Guilty.unity", "");
  covered("Dimmed.unity", "m_Color: {r: 0, g: 0, b: 0, a: 0.9}");
  EXPECT_EQ(expect_only_guilty("covered-ui").at(0).saving.draw_calls, 3);
  expect_only_guilty("covered-camera");
}

TEST_F(Checks, HiddenSliceCentre) {
  const std::string frame = picture("frame", {32, 32}, "  spriteBorder: {x: 8, y: 8, z: 8, w: 8}\n");
  const auto framed = [&](const std::string& name, const std::string& inside) {
    ugui(name, [&](P& p, Id root) {
      p.image(p.image(root, "Frame", {{0, 0}, {800, 800}}, frame, "m_Type: 1"), "Picture", {{4, 4}, {792, 792}},
              inside);
    });
  };
  framed("Guilty", picture("opaque", {8, 8}, "", -1, false));
  framed("SeeThrough", picture("glass", {8, 8}));
  EXPECT_EQ(expect_only_guilty("hidden-slice-centre").at(0).saving.vertices, 4);
}

TEST_F(Checks, LabelSplitsBatch) {
  const auto button = [&](const std::string& name, std::string_view label) {
    ugui(name, [&](P& p, Id root) {
      const Id id = p.image(root, "Button", cell(0));
      p.script(id, "Button");
      p.text(id, "Label", cell(0), label);
      p.image(id, "Gloss", cell(0));
    });
  };
  button("Guilty", "Play");
  button("Counter", "120");
  expect_only_guilty("label-splits-batch");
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
  EXPECT_EQ(expect_only_guilty("hidden-textures").at(0).saving.known_texture_bytes, kMebibyte * 4);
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

TEST_F(Checks, BestFitText) {
  ugui("Guilty", [](P& p, Id root) { add_texts(p, root, 5, "m_FontData:\n  m_BestFit: 1"); });
  ugui("OneSize",
       [](P& p, Id root) { add_texts(p, root, 5, "m_FontData:\n  m_BestFit: 1\n  m_MinSize: 20\n  m_MaxSize: 20"); });
  expect_only_guilty("best-fit-text");
}

TEST_F(Checks, ChangingRichText) {
  write("drydraw.yaml", "moving:\n  - {path: Root/Text, change: text}\n");
  ugui("Guilty", [](P& p, Id root) { add_texts(p, root, 1); });
  ugui("Plain", [](P& p, Id root) { add_texts(p, root, 1, "m_FontData:\n  m_RichText: 0"); });
  ugui("Static", [](P& p, Id root) { p.script(long_text(p, root, 10), "Outline"); });
  expect_only_guilty("changing-rich-text");
}

TEST_F(Checks, NeedlessRaycastTargetIsOneLineAFile) {
  const auto buttons = [&](const std::string& name, float label_width, std::string_view label_script) {
    ugui(name, [&](P& p, Id root) {
      for (int index = 0; index < 6; ++index) {
        const Id button = p.image(root, "Button", cell(index));
        p.script(button, "Button");
        const Id label = p.text(button, "Label", {{0, 0}, {label_width, 50}}, "OK");
        if (!label_script.empty()) p.script(label, label_script);
      }
    });
  };
  buttons("Guilty", 100, "");
  buttons("LabelsWidenTheButtons", 110, "");
  buttons("MayHandleClicks", 100, kOwnScript);
  ugui("Blockers", [](P& p, Id root) { add_images(p, root, 6); });
  const std::vector<Finding> found = expect_only_guilty("needless-raycast-target");
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].edits.size(), 6);
}

TEST_F(Checks, NeedlessRaycaster) {
  const auto canvas = [&](const std::string& name, int images) {
    ugui(name, [&](P& p, Id root) {
      p.script(root, "GraphicRaycaster");
      add_texts(p, root, 5);
      add_images(p, root, images);
    });
  };
  canvas("Guilty", 0);
  canvas("Blocks", 1);
  expect_only_guilty("needless-raycaster");
}

TEST_F(Checks, PhysicsRaycaster) {
  const auto canvas = [&](const std::string& name, int render_mode, int blocking) {
    P p;
    const Id root = p.rect(P::kRoot, name);
    p.canvas(root, "m_RenderMode: " + std::to_string(render_mode));
    p.script(root, "GraphicRaycaster", "m_BlockingObjects: " + std::to_string(blocking));
    add_images(p, root, 1);
    add_asset("Assets/" + name + ".prefab", p.str());
  };
  canvas("Guilty", 2, 3);
  canvas("Overlay", 0, 3);
  canvas("Unblocked", 2, 0);
  expect_only_guilty("physics-raycaster");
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

TEST_F(Checks, NestedLayoutGroups) {
  const auto nested = [&](const std::string& name, int gap) {
    ugui(name, [&](P& p, Id parent) {
      for (int level = 0; level < 5; ++level) {
        parent = p.rect(parent, "Group");
        if (level != gap) p.script(parent, "VerticalLayoutGroup");
      }
      add_images(p, parent, 20);
    });
  };
  nested("Guilty", -1);
  nested("BrokenChain", 2);
  EXPECT_EQ(expect_only_guilty("nested-layout-groups").at(0).amount, 5);
}

TEST_F(Checks, IdleAnimator) {
  const auto animated = [&](const std::string& name, const std::string& with) {
    ugui(name, [&](P& p, Id root) {
      for (int index = 0; index < 5; ++index) animate(p, p.image(root, "Button", cell(index)), with);
    });
  };
  animated("Guilty", controller("Pop", "m_PositionCurves:\n- path: "));
  animated("Looping", controller("Spin", kLoopingMove));
  expect_only_guilty("idle-animator");
}

TEST_F(Checks, ToggledByClip) {
  const auto window = [&](const std::string& name, const std::string& with) {
    ugui(name, [&](P& p, Id root) {
      animate(p, root, with);
      add_images(p, p.rect(root, "Window"), 30);
    });
  };
  window("Guilty", controller("Toggle", "m_FloatCurves:\n- path: Window\n  attribute: m_IsActive\n  classID: 1"));
  window("Fades", controller("Fade", "m_FloatCurves:\n- path: Window\n  attribute: m_Alpha\n  classID: 225"));
  expect_only_guilty("toggled-by-clip");
}

TEST_F(Checks, LiveAnchors) {
  const std::string art = ngui_atlas("Art");
  const auto anchored = [&](const std::string& name, int update, bool target_moves) {
    ngui(name, [&](P& p, Id root) {
      const Id target = ngui_sprite(p, root, "Target", {}, art);
      if (target_moves) p.script(target, "TweenPosition");
      for (int index = 0; index < 3; ++index)
        ngui_sprite(p, root, "Follower", {}, art,
                    fmt::format("leftAnchor:\n  target: {}\nupdateAnchors: {}", transform_ref(target), update));
    });
  };
  anchored("Guilty", 1, false);
  anchored("OnEnable", 0, false);
  anchored("TargetMoves", 1, true);
  expect_only_guilty("live-anchors");
}

TEST_F(Checks, DisabledPanel) {
  const auto disabled = [&](const std::string& name, bool inactive) {
    ngui(name, [&](P& p, Id root) {
      const Id inner = p.object(root, "Inner");
      p.script(inner, "UIPanel", "m_Enabled: 0");
      ngui_sprite(p, inner, "Icon", {}, ngui_atlas("Art"));
      if (inactive) p.deactivate(inner);
    });
  };
  disabled("Guilty", false);
  disabled("Inactive", true);
  expect_only_guilty("disabled-panel");
}

TEST_F(Checks, MaterialPerElement) {
  const auto with_effect = [&](const std::string& name, std::string_view fields) {
    ugui(name, [&](P& p, Id root) {
      for (int index = 0; index < 3; ++index) p.script(p.image(root, "Card", cell(index)), kOwnScript, fields);
    });
  };
  with_effect("Guilty", "m_EffectFactor: 1");
  with_effect("Disabled", "m_EffectFactor: 1\nm_Enabled: 0");
  expect_only_guilty("material-per-element");
}

TEST_F(Checks, NoEventCamera) {
  write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2019.4.1f1\n");
  P world;
  const Id canvas = world.rect(P::kRoot, "Sign");
  world.canvas(canvas, "m_RenderMode: 2");
  world.script(world.image(canvas, "Button", cell(0)), "Button");
  add_asset("Assets/Guilty.unity", world.str());
  add_asset("Assets/CannotNameOne.prefab", world.str());
  expect_only_guilty("no-event-camera");
}

TEST_F(Checks, PackedInResources) {
  const std::string packed = picture("Resources/packed", {8, 8});
  atlas("Atlas", {packed});
  gallery("Guilty", {packed});
  gallery("Loose", {picture("Resources/loose", {8, 8})});
  expect_only_guilty("packed-in-resources");
}

TEST_F(Checks, BrokenReference) {
  gallery("Guilty", {"Assets/gone.png", "Assets/gone.png"});
  const std::string sparse = picture("sparse", {8, 8});
  remove(sparse);
  gallery("OnlyItsMetaIsHere", {sparse});
  gallery("BuiltIn", {""}, "m_Sprite: {fileID: 10905, guid: 0000000000000000f000000000000000, type: 0}");
  const std::vector<Finding> found = expect_only_guilty("broken-reference");
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].level, Level::Error);
  EXPECT_EQ(found[0].amount, 2);
}

TEST_F(Checks, BrokenReferenceOnlyWarnsOfWhatAnAbsentPackageMayHold) {
  gallery("Guilty", {""}, "m_Material: " + ref_to("Assets/gone.mat", 2100000));
  EXPECT_EQ(expect_only_guilty("broken-reference").at(0).level, Level::Error);
  write("Packages/manifest.json", R"({"dependencies": {"com.example.effects": "1.0.0"}})");
  EXPECT_EQ(expect_only_guilty("broken-reference").at(0).level, Level::Warning);
}

TEST_F(Checks, BrokenReferenceBlamesTheFileThatOverridesOrNests) {
  P part;
  const Id image = part.image(P::kRoot, "Icon", cell(0));
  add_asset("Assets/Part.prefab", part.str());
  const auto instance = [](int id, std::string_view source, const std::string& changes) {
    return unity_object(1001, id, "PrefabInstance",
                        "m_Modification:\n  m_TransformParent: {fileID: 0}\n  m_Modifications:" + changes +
                            "\nm_SourcePrefab: " + ref_to(source, 100100000));
  };
  const std::string change =
      fmt::format("\n  - target: {}\n    propertyPath: m_Sprite\n    value: \n    objectReference: {}",
                  ref_to("Assets/Part.prefab", image + 2), sprite_ref("Assets/gone.png"));
  add_asset("Assets/Guilty.unity", std::string(kUnityHeader) + instance(7, "Assets/Part.prefab", change) +
                                       instance(8, "Assets/Gone.prefab", " []"));
  const std::vector<Finding> found = expect_only_guilty("broken-reference");
  ASSERT_EQ(found.size(), 2);
  for (const Finding& finding : found) EXPECT_EQ(finding.cause_file, "Assets/Guilty.unity");
}

TEST_F(Checks, MergeConflict) {
  gallery("Innocent", {""});
  add_asset("Assets/Guilty.prefab",
            read("Assets/Innocent.prefab") + "<<<<<<< HEAD\n  a: 1\n=======\n  a: 2\n>>>>>>> other\n");
  ugui("MarkersInAText", [](P& p, Id root) { p.text(root, "Label", cell(0), "'<<<<<<< back'"); });
  EXPECT_EQ(expect_only_guilty("merge-conflict").at(0).level, Level::Error);
}

TEST_F(Checks, DuplicateGuid) {
  const auto duplicates = [&] { return std::ranges::count(findings(), "duplicate-guid", &Finding::rule); };
  gallery("Screen", {picture("a", {8, 8}), picture("b", {8, 8})});
  EXPECT_EQ(duplicates(), 0);
  write("Assets/b.png.meta", read("Assets/a.png.meta"));
  EXPECT_EQ(duplicates(), 1);
}

TEST_F(Checks, MissingSpriteName) {
  const auto named = [&](const std::string& name, const std::string& sprite) {
    ngui(name, [&](P& p, Id root) { ngui_sprite(p, root, "Icon", {}, ngui_atlas("Art"), "mSpriteName: " + sprite); });
  };
  named("Guilty", "renamed");
  named("Present", "b");
  named("Placeholder", "");
  expect_only_guilty("missing-sprite-name");
}

TEST_F(Checks, ReplacementCycle) {
  const auto replace = [&](const std::string& name, const std::string& with) {
    const std::string path = "Assets/" + name + ".asset";
    write(path, read(path) + "  mReplacement: " + with + '\n');
  };
  const std::vector<std::string> atlases{ngui_atlas("A"), ngui_atlas("B"), ngui_atlas("Stand"), ngui_atlas("Real")};
  replace("A", atlases[1]);
  replace("B", atlases[0]);
  replace("Stand", atlases[3]);
  ngui("Guilty", [&](P& p, Id root) { ngui_sprite(p, root, "Icon", {}, atlases[0]); });
  ngui("Ends", [&](P& p, Id root) { ngui_sprite(p, root, "Icon", {}, atlases[2]); });
  expect_only_guilty("replacement-cycle");
}

}  // namespace

}  // namespace drydraw
