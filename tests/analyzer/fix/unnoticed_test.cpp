#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/models/rules/rule_project.h"
#include "tests/support/fix_support.h"
#include "tests/support/ngui_panels.h"

namespace drydraw::fix {

namespace {

using testing::HasSubstr;
using testing::Not;
using Writer = PrefabWriter;

/// Each test has a screen where the fix is safe, and some where it is not.
class Unnoticed : public testing::Test, public rules::RuleProject {
 protected:
  /// The names of the files that the command changes.
  std::vector<std::string> fixed(const std::string& rule) const {
    std::vector<std::string> names;
    const Json outcome = json({"fix", "--unsafe", "--rule", rule});
    for (const std::string file : outcome.at("files")) names.push_back(file.substr(7, file.find('.') - 7));
    return names;
  }

  /// A list whose viewport has a hidden Mask.
  void list(const std::string& name, std::string_view pose = "", std::string_view image = "", std::string_view row = "",
            const std::string& controller = "") const {
    ugui(name, [&](Writer& p, Id root) {
      p.script(root, "GraphicRaycaster");
      const Id view = p.rect(root, "Viewport", {{300, 300}, {200, 100}}, pose);
      p.script(view, "Image", image);
      p.script(view, "Mask", "m_ShowMaskGraphic: 0");
      if (!controller.empty()) p.native(view, 95, "Animator", "m_Controller: " + controller);
      const Id content = p.rect(view, "Content");
      p.script(view, "ScrollRect", "m_Content: " + rules::transform_ref(content));
      for (int index = 0; index < 6; ++index)
        p.image(content, "Row", {{0, 30.0F * static_cast<float>(index)}, {200, 20}}, "", row);
    });
  }

  std::string material(const std::string& name, std::string_view shader_code) const {
    add_asset("Assets/" + name + ".shader", shader_code);
    add_asset("Assets/" + name + ".mat",
              std::string(kUnityHeader) +
                  unity_object(21, 2100000, "Material", "m_Shader: " + ref_to("Assets/" + name + ".shader", 4800000)));
    return "m_Material: " + ref_to("Assets/" + name + ".mat", 2100000);
  }

  /// Three widgets that alternate between two textures, of which the last could sink to the first.
  void widgets(const std::string& name, const std::function<void(Writer&, Id root, Id last)>& finish) const {
    add_widget_textures(*this, 2);
    ngui(name, [&](Writer& p, Id root) {
      texture_widget(p, root, "Back", {{0, 0}, {100, 100}}, 0, 0);
      texture_widget(p, root, "Hud", {{0, 0}, {50, 50}}, 1, 1);
      const Id window = p.object(root, "Window");
      texture_widget(p, window, "Body", {{300, 0}, {100, 100}}, 0, 10);
      finish(p, root, window);
    });
  }
};

using Names = std::vector<std::string>;

TEST_F(Unnoticed, ASwappedMaskKeepsItsHitAreaAndDrawsNothing) {
  list("List");
  json({"fix", "--unsafe"});
  const std::string text = read("Assets/List.prefab");
  EXPECT_THAT(text, testing::AllOf(Not(HasSubstr("m_ShowMaskGraphic")), Not(HasSubstr("m_Enabled: 0")),
                                   HasSubstr("m_CullTransparentMesh: 1")));
  EXPECT_EQ(calls_of(*this, "Assets/List.prefab"), 1);
  EXPECT_THAT(run({"export", "Assets/List.prefab"}).out, HasSubstr(R"(<image script="Image" color="1 1 1 0" />)"));
}

TEST_F(Unnoticed, AMaskStaysWhereARectMaskWouldCutOtherwise) {
  const std::string builtin = "m_Type: 1\nm_Sprite: {fileID: 10905, guid: 0000000000000000f000000000000000, type: 0}\n";
  const auto clip = [&](const std::string& name, const char* curves, const char* value) {
    return controller(name, fmt::format("{}:\n- curve:\n    m_Curve:\n    - value: {}\n  path: ", curves, value));
  };
  list("Flipped", "m_LocalScale: {x: 1, y: -1, z: 1}");
  list("Turning", "", "", "", clip("Turn", "m_EulerCurves", "{x: 0, y: 0, z: 90}"));
  list("Flipping", "", "", "", clip("Flip", "m_ScaleCurves", "{x: -1, y: 1, z: 1}"));
  list("Growing", "", "", "", clip("Grow", "m_ScaleCurves", "{x: 2, y: 2, z: 1}"));
  list("Rounded", "", builtin + "m_PixelsPerUnitMultiplier: 0.1");
  list("Usual", "", builtin);
  list("Deaf", "", "", material("Deaf", "Shader \"Deaf\" { /* _ClipRect */ } // _ClipRect"));
  list("Unread", "", "", material("Unread", ""));
  write("Assets/Lib/Clip.cginc", "float4 _ClipRect;");
  list("Heeding", "", "", material("Heeding", "Shader \"Heeding\" {\n#include \"Lib/Clip.cginc\"\n}"));
  EXPECT_THAT(run({"lint", "Assets/Deaf.prefab", "--all"}).out, Not(HasSubstr("stencil-mask")));
  const std::vector<std::string> swap{"whatif", "Assets/Flipped.prefab", "--rect-mask", "Root/Viewport", "--apply"};
  EXPECT_THAT(run(swap).err, testing::AllOf(HasSubstr("turned or flipped"), HasSubstr("--unsafe")));
  EXPECT_EQ(fixed("stencil-mask"), (Names{"Growing", "Heeding", "Usual"}));
  EXPECT_EQ(run({"whatif", "Assets/Deaf.prefab", "--rect-mask", "Root/Viewport", "--apply", "--unsafe"}).exit_code, 0);
}

TEST_F(Unnoticed, AFixAnswersToEveryScreenThatNestsItsPrefab) {
  list("List");
  add_asset("Assets/Upside.prefab",
            variant_of("Assets/List.prefab", override_entry("Assets/List.prefab", 201, "m_LocalScale.y", -1)));
  const RunResult result = run({"fix", "--unsafe", "--rule", "stencil-mask"});
  EXPECT_THAT(result.out, HasSubstr("in Assets/Upside.prefab, Viewport is turned or flipped"));
  EXPECT_THAT(read("Assets/List.prefab"), HasSubstr("m_ShowMaskGraphic"));
}

TEST_F(Unnoticed, RaycastPaddingKeepsATarget) {
  for (const int padding : {0, -40}) {
    ugui(padding == 0 ? "Plain" : "Padded", [&](Writer& p, Id root) {
      p.script(root, "GraphicRaycaster");
      for (int index = 0; index < 5; ++index) {
        const Id button = p.image(root, "Button", {{200.0F * static_cast<float>(index), 0}, {24, 24}});
        p.script(button, "Button");
        p.image(button, "Icon", {{}, {24, 24}}, "",
                fmt::format("m_RaycastPadding: {{x: {0}, y: {0}, z: {0}, w: {0}}}", padding));
      }
    });
  }
  EXPECT_EQ(fixed("needless-raycast-target"), Names{"Plain"});
}

TEST_F(Unnoticed, ANewCanvasTakesTouchesOnlyWhereItsParentDid) {
  for (const bool listens : {false, true}) {
    ugui("Screen", [&](Writer& p, Id root) {
      if (listens) p.script(root, "GraphicRaycaster");
      p.image(root, "Rays", {{}, {1200, 1200}});
    });
    ASSERT_EQ(run({"whatif", "Assets/Screen.prefab", "--isolate", "Root/Rays", "--apply"}).exit_code, 0);
    const std::string xml = run({"export", "Assets/Screen.prefab"}).out;
    EXPECT_EQ(xml.find("<raycaster") != xml.rfind("<raycaster"), listens);
    EXPECT_EQ(xml.find("<raycaster") != std::string::npos, listens);
  }
}

TEST_F(Unnoticed, ANewCanvasKeepsItsPlaceInAPrefabThatHasNone) {
  Writer p;
  const Id root = p.rect(Writer::kRoot, "Root");
  for (const char* name : {"Rays", "Reward"}) p.image(root, name, {{}, {100, 100}});
  add_asset("Assets/Part.prefab", p.str());
  EXPECT_EQ(run({"whatif", "Assets/Part.prefab", "--isolate", "Root/Rays", "--apply"}).exit_code, 0);
}

TEST_F(Unnoticed, FlatteningLeavesModelsAndPerspectiveAlone) {
  const auto slots = [&](const std::string& name, int slot_z, int model_z, int orthographic) {
    Writer p;
    const Id root = p.rect(Writer::kRoot, "Root");
    const Id eye = p.native(p.object(root, "Eye"), 20, "Camera", fmt::format("orthographic: {}", orthographic));
    p.canvas(root, "m_RenderMode: 1\nm_Camera: " + local_ref(eye));
    p.image(root, "Left", {{0, 0}, {50, 50}});
    const Id slot =
        p.rect(root, "Slot", {{100, 0}, {50, 50}}, fmt::format("m_LocalPosition: {{x: 0, y: 0, z: {}}}", slot_z));
    p.script(slot, "Image", "m_Sprite: " + sprite_ref(picture("slot", {8, 8})));
    p.native(p.object(slot, "Hero", {777, 0}), 23, "MeshRenderer");
    p.image(root, "Right", {{200, 0}, {50, 50}});
    add_asset("Assets/" + name + ".prefab",
              replaced(p.str(), "x: 777, y: 0, z: 0", fmt::format("x: 0, y: 0, z: {}", model_z)));
  };
  slots("Stray", 3, -200, 1);
  slots("Lifting", -200, 0, 1);
  slots("Perspective", 30, -200, 0);
  EXPECT_EQ(fixed("off-plane"), Names{"Stray"});
  EXPECT_THAT(read("Assets/Stray.prefab"), HasSubstr("z: -200"));
}

TEST_F(Unnoticed, DepthsKeepWhatOtherObjectsScriptsMove) {
  widgets("Still", [](Writer&, Id, Id) {});
  for (const auto& [script, field] : {std::pair{"UIDragObject", "target"},
                                      {"UIButtonScale", "tweenTarget"},
                                      {"UISlider", "thumb"},
                                      {"UIDragResize", "target"}}) {
    widgets(script, [&, name = script, key = field](Writer& p, Id root, Id window) {
      p.script(p.object(root, "Handle"), name, fmt::format("{}: {}", key, rules::transform_ref(window)));
    });
  }
  widgets("Copied", [](Writer& p, Id root, Id window) {
    p.script(p.object(root, "Handle"), "0123456789abcdef0123456789abcdef",
             "dragEffect: 0\ntarget: " + rules::transform_ref(window));
  });
  EXPECT_EQ(fixed("interleaved-depths"), Names{"Still"});
}

TEST_F(Unnoticed, DepthsKeepTheirSideOfALabelsSymbols) {
  for (const int depth : {5, 50}) {
    widgets(depth == 5 ? "Between" : "Above", [&](Writer& p, Id root, Id) {
      p.script(p.object(root, "Label", {200, 50}), "UILabel",
               fmt::format("mWidth: 400\nmHeight: 20\nmDepth: 60\nmSymbolDepth: {}", depth));
    });
  }
  EXPECT_EQ(fixed("interleaved-depths"), Names{"Above"});
}

TEST_F(Unnoticed, DepthsAllowForAGridThatMovesItsCellsTogether) {
  add_widget_textures(*this, 2);
  for (const int pitch : {40, 150}) {
    ngui(pitch == 40 ? "Close" : "Apart", [&](Writer& p, Id root) {
      const Id grid = p.object(root, "Grid");
      p.script(grid, "UIGrid", fmt::format("cellWidth: {}", pitch));
      for (int card = 0; card < 3; ++card)
        texture_widget(p, grid, "Card", {{200.0F * static_cast<float>(card), 0}, {100, 100}}, card % 2, card);
    });
  }
  EXPECT_EQ(fixed("interleaved-depths"), Names{"Apart"});
}

TEST_F(Unnoticed, ANewPanelOnlyTakesWhatIsInFrontAlready) {
  add_widget_textures(*this, 1);
  for (const int depth : {1, 90}) {
    ngui(depth == 1 ? "Behind" : "InFront", [&](Writer& p, Id root) {
      for (int index = 2; index < 70; ++index) texture_widget(p, root, "Reward", {{0, 0}, {100, 100}}, 0, index);
      const Id rays = p.object(root, "Rays");
      p.script(rays, "TweenRotation", "style: 1");
      texture_widget(p, rays, "Glow", {{0, 0}, {100, 100}}, 0, depth);
    });
  }
  EXPECT_EQ(fixed("moving-with-static"), Names{"InFront"});
}

TEST_F(Unnoticed, AFontMustBeOfTheKindThatItsTextTakes) {
  add_asset("Assets/Face.ttf", "");
  ugui("Screen", [](Writer& p, Id root) { p.script(p.rect(root, "Title"), "TextMeshProUGUI", "m_text: Hi"); });
  EXPECT_THAT(run({"whatif", "Assets/Screen.prefab", "--edit", "set-font: {path: Root/Title, font: Assets/Face.ttf}",
                   "--apply"})
                  .err,
              HasSubstr("TextMeshPro takes a font asset"));
}

}  // namespace

}  // namespace drydraw::fix
