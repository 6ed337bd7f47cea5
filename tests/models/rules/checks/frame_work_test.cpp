#include "tests/models/rules/checks/fixture.h"

namespace drydraw::rules::check_tests {

namespace {

void add_texts(P& p, Id parent, int count, std::string_view fields = "") {
  for (int index = 0; index < count; ++index)
    p.script(p.rect(parent, "Text", cell(index)), "Text", fmt::format("m_Text: word\n{}", fields));
}

/// Returns the content.
Id scroll_view(P& p, Id parent) {
  const Id view = p.image(parent, "List", {{0, 0}, {200, 100}});
  const Id content = p.rect(view, "Content", {{0, 0}, {200, 3000}});
  p.script(view, "Mask");
  p.script(view, "ScrollRect", "m_Content: " + transform_ref(content));
  return content;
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
  EXPECT_GE(saving[Metric::RebuildVertices], 400);
  EXPECT_EQ(saving[Metric::DrawCalls], -1);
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
  EXPECT_EQ(expect_only_guilty("text-effects").at(0).saving[Metric::Vertices], 200 * 26);
}

TEST_F(Checks, TiledImage) {
  poster("Guilty", picture("clamped", {16, 16}, "  textureSettings:\n    wrapU: 1\n    wrapV: 1\n"), 320, "m_Type: 2");
  poster("Repeats", picture("repeating", {16, 16}, "  textureSettings:\n    wrapU: 0\n    wrapV: 0\n"), 320,
         "m_Type: 2");
  EXPECT_EQ(expect_only_guilty("tiled-image").at(0).saving[Metric::Vertices], 399 * 4);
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
  EXPECT_EQ(expect_only_guilty("covered-ui").at(0).saving[Metric::DrawCalls], 3);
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
  EXPECT_EQ(expect_only_guilty("hidden-slice-centre").at(0).saving[Metric::Vertices], 4);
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
      p.script(root, "GraphicRaycaster");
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

}  // namespace

}  // namespace drydraw::rules::check_tests
