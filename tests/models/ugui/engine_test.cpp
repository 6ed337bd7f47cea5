#include <fmt/format.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <sstream>

#include "tests/support/prefab_writer.h"
#include "tests/support/sketch.h"
#include "tests/support/temp_project.h"

namespace drydraw::ugui {

namespace {

/// The rows of a table of fixtures/engine, without its heading.
std::vector<std::vector<std::string>> answers(const TempProject& project, const std::string& table) {
  std::vector<std::vector<std::string>> rows;
  std::istringstream lines(project.read(table));
  for (std::string line; std::getline(lines, line);) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; std::getline(cells, cell, '\t');) rows.back().push_back(cell);
  }
  rows.erase(rows.begin());
  return rows;
}

std::string members_of(const Json& explained) {
  std::string text;
  for (const Json& call : explained["calls"]) {
    if (!text.empty()) text += " |";
    for (const Json& member : call["members"]) {
      const std::string path = member["path"];
      text += (text.empty() ? "" : " ") + path.substr(path.rfind('/') + 1);
    }
  }
  return text;
}

TEST(Engine, EachDrawCallHasTheMembersThatUnityGaveIt) {
  const TempProject project("engine");
  const auto rows = answers(project, "draws.tsv");
  ASSERT_GT(rows.size(), 100);
  for (const std::vector<std::string>& row : rows) {
    SCOPED_TRACE(row[0]);
    const Json explained = project.json({"explain", "draws/" + row[0] + ".xml", "--resolution", "1920x1080"});
    EXPECT_LE(explained["screen"]["draw_calls_min"], std::stoi(row[1]));
    EXPECT_GE(explained["screen"]["draw_calls_max"], std::stoi(row[1]));
    if (row.size() > 2) {
      EXPECT_EQ(members_of(explained), row[2]);
    }
  }
}

TEST(Engine, EachChangeRedoesTheVerticesThatUnityUploaded) {
  const TempProject project("engine");
  const auto rows = answers(project, "rebuilds.tsv");
  ASSERT_GT(rows.size(), 20);
  for (const std::vector<std::string>& row : rows)
    EXPECT_EQ(project.screen("rebuilds/" + row[0] + ".xml")["rebuild_vertices"], std::stoi(row[1])) << row[0];
}

/// The right and bottom edges that Unity gave each text, at size 30 in a rect of 400x200. The pivot is its top left
/// corner.
TEST(Engine, ParagraphTagsPutGlyphsWhereTextMeshProDid) {
  const std::vector<std::tuple<std::string, float, float>> measured{
      {"<align=right>HH", 197.99F, 72.41F},
      {"<align=\"center\">HH</align>\nHHHH", 19.62F, 37.91F},
      {"<indent=50>HH\nHH", -108.75F, 37.91F},
      {"<indent=10%>HH", -118.75F, 72.41F},
      {"H<indent=100>H", -80.38F, 72.41F},
      {"<line-indent=50>HH\nHH", -108.75F, 37.91F},
      {"<line-height=50>HH\nHH", -158.75F, 22.41F},
      {"<line-height=200%>HH\nHH", -158.75F, 3.41F},
      {"<margin=10%><align=right>HH", 157.99F, 72.41F},
      {"<margin-left=40>HH", -118.75F, 72.41F},
      {"H<pos=50%>H", 19.62F, 72.41F},
      {"<voffset=-1em>HH", -158.75F, 42.41F},
      {"H<voffset=1em>H", -158.75F, 42.41F},
      {"<width=60>HH HH HH", -158.75F, 3.41F},
      {"<indent=300>HH HH HH", 192.88F, 37.91F}};
  for (const auto& [text, right, bottom] : measured) {
    Sketch sketch;
    const ElementId id = sketch.rect(kNoElement, {{0, 0}, {400, 200}});
    sketch.screen[id].transform.pivot = {0, 1};
    auto& label = sketch.add<TmpText>(id);
    label.text = text;
    label.font_size = 30;
    label.material = MadeUpAssets::ref("padded");
    sketch.assets.materials[label.material] = {};
    const Cost cost = sketch.cost();
    const Box box = cost.drawing.meshes.at(0).box.moved(cost.layout.box_of(id).centre() * -1);
    EXPECT_NEAR(box.max.x, right, 0.02) << text;
    EXPECT_NEAR(box.min.y, bottom, 0.02) << text;
  }
}

class EngineRules : public testing::Test {
 protected:
  Json figures(const std::string& name = "Assets/A.prefab") {
    project.add_asset(name, prefab.str());
    return project.screen(name);
  }

  std::tuple<int, int, int> calls(const std::string& name = "Assets/A.prefab") {
    const Json screen = figures(name);
    return {screen["draw_calls_min"], screen["draw_calls"], screen["draw_calls_max"]};
  }

  /// A material whose shader has this in its first SubShader, and one pass in its second.
  std::string material_with(std::string_view body) {
    project.add_asset("Assets/S.shader",
                      fmt::format("Shader \"S\" {{ SubShader {{ {} }} SubShader {{ Pass {{ }} }} }}", body));
    project.add_asset("Assets/M.mat",
                      std::string(kUnityHeader) +
                          unity_object(21, 2100000, "Material", "m_Shader: " + ref_to("Assets/S.shader", 4800000)));
    return "m_Material: " + ref_to("Assets/M.mat", 2100000);
  }

  TempProject project;
  PrefabWriter prefab;
  const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, "Root");
  const Rect square{{0, 0}, {50, 50}};
};

TEST_F(EngineRules, EachPassOfAShaderIsADrawCall) {
  prefab.image(
      root, "Glow", square, "",
      material_with("Pass { } // Pass { }\n UsePass \"Other/BASE\" GrabPass { } pass\n{ Stencil { Pass Keep } }"));
  EXPECT_EQ(calls(), std::tuple(3, 3, 3));
}

TEST_F(EngineRules, GeneratedPassesAreUnknown) {
  prefab.image(root, "Lit", square, "", material_with("#pragma surface surf Lambert"));
  EXPECT_EQ(calls(), std::tuple(1, 1, 2));
  EXPECT_EQ(figures()["unknown"].size(), 1);
}

TEST_F(EngineRules, WhatAControlHidesIsNotDrawn) {
  project.add_sprite("Assets/a.png");
  const auto tinted = prefab.image(root, "Tinted", square, "Assets/a.png");
  prefab.script(tinted, "Button",
                "m_TargetGraphic: " + local_ref(tinted + 2) + "\nm_Colors:\n  m_NormalColor: {r: 1, g: 1, b: 1, a: 0}");
  const auto mark = prefab.image(root, "Mark", square, "Assets/a.png");
  prefab.script(root, "Toggle", "m_IsOn: 0\ngraphic: " + local_ref(mark + 2));
  const auto dropdown = prefab.image(root, "Dropdown", square);
  prefab.script(dropdown, "Dropdown",
                "m_Template: " + local_ref(prefab.image(dropdown, "Template", square, "Assets/a.png") + 1));
  EXPECT_EQ(calls(), std::tuple(1, 1, 1));
}

TEST_F(EngineRules, TheFirstSelectedShowsItsSelectedSprite) {
  project.add_sprite("Assets/a.png");
  project.add_sprite("Assets/b.png");
  prefab.image(root, "Back", square, "Assets/a.png");
  const auto button = prefab.image(root, "Button", square, "Assets/a.png");
  prefab.script(button, "Button",
                "m_Transition: 2\nm_TargetGraphic: " + local_ref(button + 2) +
                    "\nm_SpriteState:\n  m_SelectedSprite: " + sprite_ref("Assets/b.png"));
  EXPECT_EQ(calls(), std::tuple(1, 1, 1));
  prefab.script(prefab.object(root, "Events"), "EventSystem", "m_FirstSelected: " + local_ref(button));
  EXPECT_EQ(calls(), std::tuple(2, 2, 2));
}

TEST_F(EngineRules, AWorldCanvasThatNoCameraSeesIsOnlyInTheRange) {
  prefab.native(prefab.object(PrefabWriter::kRoot, "Camera"), 20, "Camera", "orthographic: 1\northographic size: 200");
  for (const float x : {0.0F, 900.0F}) {
    const auto canvas = prefab.rect(prefab.object(PrefabWriter::kRoot, "Holder", {x, 0}), "Sign");
    prefab.canvas(canvas, "m_RenderMode: 2");
    prefab.image(canvas, "Face", square);
  }
  EXPECT_EQ(calls("Assets/A.unity"), std::tuple(1, 1, 2));
}

TEST_F(EngineRules, ABitmapFontStandsOnItsAscentAndScalesWithItsSize) {
  project.add_asset(
      "Assets/F.fontsettings",
      std::string(kUnityHeader) +
          unity_object(128, 12800000, "Font",
                       "m_LineSpacing: 12\nm_FontSize: 16\nm_Ascent: 9\nm_Descent: -3\nm_CharacterRects:\n- index: "
                       "65\n  vert: {x: 0, y: 9, width: 10, height: -10}\n  advance: 10"));
  prefab.image(root, "Above", {{0, -10}, {50, 9}});
  prefab.script(prefab.rect(root, "Label", square), "Text",
                "m_Text: A\nm_FontData:\n  m_FontSize: 32\n  m_Font: " + ref_to("Assets/F.fontsettings", 12800000));
  prefab.image(root, "Beside", {{21, 0}, {5, 50}});
  EXPECT_EQ(calls(), std::tuple(2, 2, 2));
  prefab.image(root, "Under", {{0, -2}, {5, 1}});
  EXPECT_EQ(calls(), std::tuple(2, 2, 2));
  prefab.image(root, "On", {{18, 18}, {1, 1}});
  EXPECT_EQ(calls(), std::tuple(3, 3, 3));
}

TEST_F(EngineRules, WebGlKeepsAPackedCopyOnlyToReadItAndWidensAlpha8InOlderEditors) {
  project.write("drydraw.yaml", "version: 1\ndevice: bare\ndevices:\n  bare: {platform: webgl, formats: [ETC2]}\n");
  prefab.image(root, "Art", square, "Assets/a.png");
  const auto kibibytes = [&](int format, int readable) {
    project.add_asset("Assets/a.png", make_png(64, 64),
                      fmt::format("TextureImporter:\n  isReadable: {}\n  mipmaps: {{enableMipMap: 0}}\n  textureType: "
                                  "8\n  spriteMode: 1\n  platformSettings:\n  - buildTarget: WebGL\n    overridden: "
                                  "1\n    maxTextureSize: 2048\n    textureFormat: {}\n",
                                  readable, format));
    return figures()["texture_bytes"].get<int>() / 1024;
  };
  constexpr int kAlpha8 = 1;
  constexpr int kDxt5 = 12;
  EXPECT_EQ(kibibytes(kDxt5, 0), 16);
  EXPECT_EQ(kibibytes(kDxt5, 1), 20);
  EXPECT_EQ(kibibytes(kAlpha8, 0), 16);
  project.write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2022.3.18f1\n");
  EXPECT_EQ(kibibytes(kAlpha8, 0), 4);
}

TEST_F(EngineRules, AGifIsAsLargeAsItsFirstFrame) {
  using namespace std::string_literals;
  // A frame of 2x1 at 3,3 on a canvas of 9x9.
  project.add_asset(
      "Assets/a.gif",
      "GIF89a\x09\0\x09\0\x80\0\0\1\2\3\0\0\0\x21\xF9\4\1\0\0\1\0\x2C\3\0\3\0\2\0\1\0\0\2\2\x44\x0A\0\x3B"s,
      "TextureImporter:\n  textureType: 8\n  spriteMode: 1\n");
  const Json row = project.json({"textures"})["textures"][0];
  EXPECT_EQ(std::pair(row["width"].get<int>(), row["height"].get<int>()), std::pair(2, 1));
}

TEST_F(EngineRules, AnEllipsisEndsWhatIsCutAndATagThatIsNotModelledIsUnknown) {
  prefab.script(prefab.rect(root, "Label", {{0, 0}, {110, 40}}), "TextMeshProUGUI",
                "m_text: <rotate=5>HHHHHHHHHH\nm_fontSize: 30\nm_overflowMode: 1");
  // Three letters of 21.7 leave room for an ellipsis of 30.
  EXPECT_EQ(figures()["vertices"], 16);
  EXPECT_EQ(figures()["unknown"], Json::array({"what the tag <rotate> does to a text's mesh is not modelled"}));
}

TEST_F(EngineRules, TheLastScalerWins) {
  prefab.canvas(root);
  prefab.script(root, "CanvasScaler", "m_ScaleFactor: 1");
  prefab.script(root, "CanvasScaler", "m_ScaleFactor: 2");
  EXPECT_EQ(figures()["elements"][0]["rect"][2], 960);
}

TEST_F(EngineRules, OnlyCurvesThatChangeCostAndAComponentSwitchesAlone) {
  prefab.canvas(root);
  prefab.image(root, "Still", square);
  const auto inner = prefab.image(root, "Inner", square);
  prefab.canvas(inner);
  prefab.native(inner, 111, "Animation", "m_Animation: " + ref_to("Assets/C.anim", 7400000));
  const auto redone = [&](std::string_view attribute, int class_id, int last_value) {
    project.add_asset(
        "Assets/C.anim",
        std::string(kUnityHeader) +
            unity_object(
                74, 7400000, "AnimationClip",
                fmt::format("m_WrapMode: 2\nm_FloatCurves:\n- curve:\n    m_Curve:\n    - time: 0\n      value: 1\n    "
                            "- time: 1\n      value: {}\n  attribute: {}\n  path: \n  classID: {}",
                            last_value, attribute, class_id)));
    return figures()["rebuild_vertices"];
  };
  EXPECT_EQ(redone("m_Color.r", 114, 1), 0);
  EXPECT_EQ(redone("m_Color.r", 114, 0), 4);
  EXPECT_EQ(redone("m_Enabled", 114, 0), 4);
  EXPECT_EQ(redone("m_Enabled", 223, 0), 8);
  EXPECT_EQ(redone("m_IsActive", 1, 0), 8);
}

TEST_F(EngineRules, OlderEditorsGiveSpacesAQuadAndNewerOnesSkipEmptySlices) {
  project.add_sprite("Assets/a.png", 64, 64, "  spriteBorder: {x: 8, y: 0, z: 8, w: 0}\n");
  prefab.image(root, "Bar", square, "Assets/a.png", "m_Type: 1");
  prefab.text(root, "Label", {{0, 0}, {100, 50}}, "a b");
  for (const auto& [version, vertices] : {std::pair("2018.4.30f1", 48), {"2022.3.9f1", 44}, {"2022.3.42f1", 20}}) {
    project.write("ProjectSettings/ProjectVersion.txt", fmt::format("m_EditorVersion: {}\n", version));
    EXPECT_EQ(figures()["vertices"], vertices) << version;
  }
}

}  // namespace

}  // namespace drydraw::ugui
