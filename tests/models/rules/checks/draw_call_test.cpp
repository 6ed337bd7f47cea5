#include "tests/models/rules/checks/fixture.h"

namespace drydraw::rules::check_tests {

namespace {

constexpr std::string_view kClear = "m_Color: {r: 1, g: 1, b: 1, a: 0}";

TEST_F(Checks, LooseSprites) {
  gallery("Guilty", {picture("a", {32, 32}), picture("b", {32, 32}), picture("c", {32, 32})});
  gallery("Backgrounds", {picture("sky", {800, 600}), picture("sea", {800, 600})});
  gallery("OneSprite", {"Assets/a.png", "Assets/a.png"});
  EXPECT_EQ(expect_only_guilty("loose-sprites").at(0).saving[Metric::DrawCalls], 2);
}

TEST_F(Checks, LooseSpritesOfUnknownSizeStayLoose) {
  const std::vector<std::string> sprites{picture("a", {32, 32}), picture("b", {32, 32})};
  for (const std::string& sprite : sprites) remove(sprite);
  gallery("MayBeHuge", sprites);
  gallery("Guilty", {picture("c", {32, 32}), picture("d", {32, 32})});
  expect_only_guilty("loose-sprites");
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
  EXPECT_EQ(finding.saving[Metric::DrawCalls], 2);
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
  EXPECT_EQ(expect_only_guilty("needless-panel").at(0).saving[Metric::DrawCalls], 1);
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

}  // namespace

}  // namespace drydraw::rules::check_tests
