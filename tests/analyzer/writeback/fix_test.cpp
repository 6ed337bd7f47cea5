#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>

#include "analyzer/source/working_tree.h"
#include "analyzer/workspace/workspace.h"
#include "models/raster/thumbnail.h"
#include "models/simulate.h"
#include "tests/support/ngui_panels.h"

namespace drydraw {

namespace {

using testing::HasSubstr;
using testing::Not;
using Id = PrefabWriter::Id;

constexpr const char* kPanelFile = "Assets/Panel.prefab";

int calls_of(const TempProject& project, const std::string& file) {
  return project.screen(file).at("draw_calls").get<int>();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// A prefab that is one instance of `source`. `overrides` are entries of m_Modifications.
std::string variant_of(std::string_view source, const std::string& overrides = " []") {
  return fmt::format(
      "{}--- !u!1001 &77\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: 0}}\n    "
      "m_Modifications:{}\n    m_RemovedComponents: []\n  m_SourcePrefab: {}\n",
      kUnityHeader, overrides, ref_to(source, 100100000));
}

std::string override_entry(std::string_view source, Id target, std::string_view property, int value) {
  return fmt::format(
      "\n    - target: {}\n      propertyPath: {}\n      value: {}\n      objectReference: {{fileID: 0}}",
      ref_to(source, target), property, value);
}

/// Textures 0, 1, 0 side by side: three draw calls that can be two, unless a test gets in the way.
class DepthFix : public testing::Test {
 protected:
  DepthFix() { add_widget_textures(project, 4); }

  Id widget(std::string_view name, float x, int texture, int depth, std::string_view fields = "") {
    return texture_widget(prefab, panel, name, {{x, 0}, {50, 50}}, texture, depth, fields);
  }
  void save() { project.add_asset(kPanelFile, prefab.str()); }

  int calls_after_fix() {
    save();
    EXPECT_EQ(project.run({"fix"}).exit_code, 0);
    return calls_of(project, kPanelFile);
  }

  Id interleave() {
    widget("A", 0, 0, 0);
    const Id middle = widget("B", 100, 1, 1);
    widget("C", 200, 0, 2);
    save();
    return middle;
  }

  TempProject project;
  PrefabWriter prefab;
  Id panel = root_panel(prefab);
};

TEST_F(DepthFix, ChangesOneDepthAndThenNothing) {
  interleave();
  EXPECT_THAT(project.run({"fix"}).out,
              testing::AllOf(HasSubstr("1 depth changed, 3 draw calls become 2, the fewest possible"),
                             HasSubstr("Draw calls: 3 -> 2")));
  const std::string fixed = project.read(kPanelFile);
  EXPECT_EQ(project.run({"fix"}).out, "Nothing to change.\n");
  EXPECT_EQ(project.read(kPanelFile), fixed);
}

TEST_F(DepthFix, KeepsEveryOtherByte) {
  interleave();
  const auto odd = [](const std::string& text) {
    const std::string changed =
        "\xEF\xBB\xBF" +
        replaced(replaced(replaced(text, "z: 0", "z: -0"), ", type: 3}", ",\n    type: 3}"), "\n", "\r\n");
    return changed.substr(0, changed.size() - 2);
  };
  project.run({"fix"});
  const std::string expected = odd(project.read(kPanelFile));
  project.write(kPanelFile, odd(prefab.str()));
  project.run({"fix"});
  EXPECT_EQ(project.read(kPanelFile), expected);
}

TEST_F(DepthFix, AnInactiveWidgetKeepsItsOrder) {
  texture_widget(prefab, panel, "A", {{0, 0}, {120, 50}}, 0, 0);
  widget("B", 100, 1, 1);
  prefab.deactivate(texture_widget(prefab, panel, "Hidden", {{140, 0}, {80, 50}}, 2, 2));
  widget("C", 200, 0, 3);
  EXPECT_EQ(calls_after_fix(), 3);
}

TEST_F(DepthFix, WhatMovesMayOverlapAnything) {
  prefab.script(interleave(), "TweenPosition");
  EXPECT_EQ(calls_after_fix(), 3);
}

TEST_F(DepthFix, WhatIsAnchoredToTheScreenMayOverlapAnything) {
  widget("A", 0, 0, 0);
  widget("B", 100, 1, 1,
         fmt::format("leftAnchor:\n  target: {0}\n  relative: 0\n  absolute: 0\nrightAnchor:\n  target: {0}\n  "
                     "relative: 0\n  absolute: 50",
                     local_ref(panel + 1)));
  widget("C", 200, 0, 2);
  EXPECT_EQ(calls_after_fix(), 3);
}

TEST_F(DepthFix, TextMayGrow) {
  widget("A", 300, 0, 0);
  prefab.script(prefab.object(panel, "Label", {0, 10}), "UILabel",
                "mPivot: 6\nmWidth: 20\nmHeight: 20\nmDepth: 1\nmText: a\nmOverflow: 2\nmTrueTypeFont: {fileID: 10102, "
                "guid: 0000000000000000e000000000000000, type: 0}");
  widget("C", 500, 0, 2);
  EXPECT_EQ(calls_after_fix(), 3);
  project.write(kPanelFile, replaced(prefab.str(), "mOverflow: 2", "mOverflow: 0"));
  project.run({"fix"});
  EXPECT_EQ(calls_of(project, kPanelFile), 2);
}

TEST_F(DepthFix, CollidersKeepTheirClickOrder) {
  for (const Id id : {widget("A", 0, 0, 0), widget("B", 100, 1, 1), widget("C", 200, 0, 2)})
    prefab.native(id, 65, "BoxCollider", "m_Size: {x: 150, y: 50, z: 0}");
  EXPECT_EQ(calls_after_fix(), 3);
}

TEST_F(DepthFix, OverlappingWidgetsOfOneDepthStayTied) {
  widget("A", 0, 0, 0);
  widget("B", 100, 1, 1);
  widget("C", 200, 0, 2);
  widget("Under", 400, 2, 5);
  widget("Over", 410, 3, 5);
  EXPECT_EQ(calls_after_fix(), 4);
  const Workspace workspace(std::make_shared<WorkingTree>(project.root()), {});
  const LoadedScreen loaded = workspace.load(kPanelFile);
  EXPECT_EQ(simulate(*loaded.screen, *loaded.assets, loaded.device).drawing.ties.size(), 1);
}

TEST_F(DepthFix, APrefabWithoutItsPanelNeedsUnsafe) {
  prefab = {};
  panel = prefab.object(PrefabWriter::kRoot, "Row");
  interleave();
  EXPECT_THAT(project.run({"fix"}).out, HasSubstr("needs --unsafe: its panel is not in this file"));
  EXPECT_EQ(project.read(kPanelFile), prefab.str());
  project.run({"fix", "--unsafe"});
  EXPECT_EQ(calls_of(project, kPanelFile), 2);
}

TEST_F(DepthFix, ANestedPrefabIsChangedByOverrides) {
  interleave();
  project.add_asset("Assets/Variant.prefab", variant_of(kPanelFile));
  project.add_asset("Assets/Outer.prefab", variant_of("Assets/Variant.prefab"));
  project.run({"fix", "Assets/Outer.prefab"});
  EXPECT_EQ(project.read(kPanelFile), prefab.str());
  EXPECT_THAT(project.read("Assets/Outer.prefab"), HasSubstr("propertyPath: mDepth"));
  EXPECT_EQ(calls_of(project, "Assets/Outer.prefab"), 2);
}

TEST_F(DepthFix, ThePrefabItselfIsFixedBeforeItsUsers) {
  interleave();
  project.add_asset("Assets/Variant.prefab", variant_of(kPanelFile));
  EXPECT_EQ(project.json({"fix"}).at("files"), Json::array({kPanelFile}));
}

TEST_F(DepthFix, RefusesWhatWouldReorderAFileThatNestsIt) {
  const Id middle = interleave();
  project.add_asset("Assets/Variant.prefab",
                    variant_of(kPanelFile, override_entry(kPanelFile, middle + 1, "m_LocalPosition.x", 10) +
                                               override_entry(kPanelFile, middle + 2, "mWidth", 300)));
  EXPECT_THAT(project.run({"fix"}).out, HasSubstr("in Assets/Variant.prefab, Panel/"));
  EXPECT_EQ(project.read(kPanelFile), prefab.str());
}

TEST_F(DepthFix, SkipsAReadOnlyFile) {
  interleave();
  std::filesystem::permissions(project.root() / kPanelFile, std::filesystem::perms::owner_read);
  EXPECT_THAT(project.run({"fix"}).out, HasSubstr("Assets/Panel.prefab is read-only"));
  EXPECT_EQ(project.read(kPanelFile), prefab.str());
}

TEST_F(DepthFix, DiffWritesNothing) {
  interleave();
  EXPECT_THAT(project.run({"fix", "--diff"}).out,
              testing::AllOf(testing::StartsWith("diff --git a/Assets/Panel.prefab b/Assets/Panel.prefab\n"),
                             HasSubstr("\n+  mDepth: ")));
  EXPECT_EQ(project.read(kPanelFile), prefab.str());
  EXPECT_FALSE(std::filesystem::exists(project.root() / "Library"));
}

TEST_F(DepthFix, LintSuggestsIt) {
  interleave();
  EXPECT_THAT(project.run({"lint", "--format", "json"}).out,
              testing::AllOf(HasSubstr("interleaved-depths"), HasSubstr("set-depths")));
}

TEST_F(DepthFix, RejectsRulesThatItCannotFix) {
  EXPECT_THAT(project.run({"fix", "--rule", "interleaved-depth"}).err, HasSubstr("interleaved-depths"));
  EXPECT_THAT(project.run({"fix", "--rule", "stencil-mask"}).err, HasSubstr("add --unsafe"));
  EXPECT_EQ(project.run({"fix", "--rule", "uneven-layers"}).exit_code, 2);
}

/// With `show_all`, inactive widgets are painted too.
std::vector<std::uint8_t> painted(const TempProject& project, bool show_all) {
  const Workspace workspace(std::make_shared<WorkingTree>(project.root()), {});
  const LoadedScreen loaded = workspace.load(kPanelFile);
  Screen screen = *loaded.screen;
  for (Element& element : screen.elements) element.active = element.active || show_all;
  const Bitmap white{{1, 1}, {255, 255, 255, 255}};
  return paint_thumbnail(simulate(screen, *loaded.assets, loaded.device, {.keep_quads = true}), 240,
                         [&](AssetRef) { return &white; })
      .rgba;
}

TEST(SafeFix, LeavesEveryPixelOfRandomScreensAsItWas) {
  int improved = 0;
  for (unsigned seed = 0; seed < 25; ++seed) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned limit) { return static_cast<float>(random() % limit); };
    const TempProject project;
    add_widget_textures(project, 3);
    PrefabWriter prefab;
    std::vector<Id> parents{root_panel(prefab)};
    for (int index = 0; index < 30; ++index) {
      const Id parent = parents[random() % 3 == 0 ? random() % parents.size() : 0];
      const Rect rect{{below(400) - 200, below(300) - 150}, {20 + below(100), 20 + below(100)}};
      const std::string color = fmt::format("mColor: {{r: {}, g: {}, b: {}, a: {}}}", below(10) / 9, below(10) / 9,
                                            below(10) / 9, 0.5F + below(2) / 2);
      const int texture = static_cast<int>(random() % 3);
      parents.push_back(
          texture_widget(prefab, parent, "w", rect, texture, static_cast<int>(random() % 60) - 20, color));
      if (random() % 8 == 0) prefab.deactivate(parents.back());
    }
    project.add_asset(kPanelFile, prefab.str());
    const auto before = std::pair(painted(project, false), painted(project, true));
    const int calls = calls_of(project, kPanelFile);
    project.run({"fix"});
    improved += calls_of(project, kPanelFile) < calls ? 1 : 0;
    ASSERT_TRUE(before == std::pair(painted(project, false), painted(project, true))) << "seed " << seed;
    ASSERT_EQ(project.json({"fix"}).at("files").size(), 0) << "seed " << seed;
  }
  EXPECT_GE(improved, 20);
}

TEST(UnsafeFix, ImprovesTheDemoLosesNothingAndSettles) {
  const TempProject project("demo");
  const Json before = project.json({"analyze"});
  const Json outcome = project.json({"fix", "--unsafe"});
  EXPECT_LT(outcome["after"]["draw_calls"], outcome["before"]["draw_calls"]);
  EXPECT_LT(outcome["after"]["known_texture_bytes"], outcome["before"]["known_texture_bytes"]);
  const Json after = project.json({"analyze"});
  EXPECT_EQ(after["problems"], before["problems"]);
  for (std::size_t index = 0; index < before["screens"].size(); ++index)
    EXPECT_EQ(after["screens"][index]["game_objects"], before["screens"][index]["game_objects"]);
  EXPECT_EQ(project.json({"fix", "--unsafe"}).at("files").size(), 0);
}

constexpr const char* kMenuFile = "Assets/Menu.prefab";

class UguiEdits : public testing::Test {
 protected:
  UguiEdits() {
    for (const char* name : {"Assets/a.png", "Assets/b.png", "Assets/c.png"})
      project.add_sprite(name, 64, 64, "  mipmaps:\n    enableMipMap: 1\n  isReadable: 1\n");
  }

  void save() { project.add_asset(kMenuFile, prefab.str()); }

  RunResult apply(const std::string& edit) {
    save();
    return project.run({"whatif", kMenuFile, "--edit", edit, "--apply"});
  }

  /// The saving of the rule's finding; 0 when there is none.
  int suggested(std::string_view rule) {
    save();
    const Json result = project.json({"lint"});
    for (const Json& finding : result.at("findings")) {
      if (finding["rule"] == rule) return finding["saving"]["draw_calls"].get<int>();
    }
    return 0;
  }

  TempProject project;
  PrefabWriter prefab;
  Id menu = prefab.rect(PrefabWriter::kRoot, "Menu", {{0, 0}, {800, 600}});
};

TEST_F(UguiEdits, SuggestsClearingAGraze) {
  prefab.image(menu, "A", {{0, 0}, {100, 100}}, "Assets/a.png");
  prefab.image(menu, "B", {{50, 0}, {100, 100}}, "Assets/b.png");
  prefab.image(menu, "C", {{148, 0}, {100, 100}}, "Assets/a.png");
  EXPECT_EQ(suggested("needless-overlap"), 1);
}

TEST_F(UguiEdits, SuggestsMovingANestedCanvasAside) {
  prefab.image(menu, "A", {{0, 0}, {100, 100}}, "Assets/a.png");
  prefab.canvas(prefab.image(menu, "B", {{200, 0}, {100, 100}}, "Assets/b.png"));
  prefab.image(menu, "C", {{400, 0}, {100, 100}}, "Assets/a.png");
  EXPECT_EQ(suggested("canvas-splits-batch"), 1);
  EXPECT_EQ(apply("reorder: {path: Menu/B, index: -1}").exit_code, 0);
  EXPECT_EQ(calls_of(project, kMenuFile), 2);
}

TEST_F(UguiEdits, SuggestsAndWritesASpacer) {
  prefab.text(menu, "Title", {{0, 0}, {200, 50}}, "Title");
  prefab.image(menu, "Button", {{0, 100}, {200, 50}}, "Assets/a.png");
  prefab.text(menu, "Label", {{0, 100}, {200, 50}}, "Play");
  EXPECT_EQ(suggested("uneven-layers"), 1);
  EXPECT_THAT(apply("spacer: {path: Menu/Title, like: Menu/Button}").err, HasSubstr("Draw calls: 3 -> 2"));
  EXPECT_EQ(project.screen(kMenuFile).at("game_objects"), 5);
}

TEST_F(UguiEdits, SwapsAMask) {
  const Id view = prefab.image(menu, "View", {{0, 0}, {200, 200}});
  const Id mask = prefab.script(view, "Mask", "m_ShowMaskGraphic: 0");
  prefab.image(view, "Row", {{0, 0}, {100, 100}}, "Assets/a.png");
  save();
  project.run({"fix", "--unsafe", "--rule", "stencil-mask"});
  EXPECT_EQ(calls_of(project, kMenuFile), 1);
  EXPECT_THAT(project.read(kMenuFile), Not(HasSubstr(local_ref(mask))));

  prefab.script(menu, std::string(32, 'c'), "clipper: " + local_ref(mask));
  EXPECT_THAT(apply("rect-mask: Menu/View").err, HasSubstr("refers to the component"));
  EXPECT_EQ(project.read(kMenuFile), prefab.str());
}

TEST_F(UguiEdits, ANewCanvasGetsARaycaster) {
  prefab.image(menu, "A", {{0, 0}, {100, 100}}, "Assets/a.png");
  EXPECT_EQ(apply("isolate: Menu/A").exit_code, 0);
  EXPECT_THAT(project.read(kMenuFile),
              testing::AllOf(HasSubstr("--- !u!223 &"), HasSubstr("dc42784cf147c0c48a680349fa168899")));
}

TEST_F(UguiEdits, WritesReparentingAndText) {
  prefab.rect(menu, "Group", {{50, 50}, {300, 300}});
  prefab.text(menu, "Title", {{0, 0}, {200, 50}}, "Title");
  EXPECT_EQ(apply("[{set-text: {path: Menu/Title, text: 'é: #1'}}, {reparent: {path: Menu/Title, parent: Menu/Group}}]")
                .exit_code,
            0);
  EXPECT_THAT(project.read(kMenuFile), HasSubstr(R"("\u00E9: #1")"));
  EXPECT_EQ(project.screen(kMenuFile).at("elements").back().at("path"), "Menu/Group/Title");
}

TEST_F(UguiEdits, RefusesWhatItCannotWrite) {
  prefab.image(menu, "A", {{0, 0}, {100, 100}}, "Assets/a.png");
  for (const char* edit : {"remove: Menu/A", "moving: Menu/A", "atlas: {name: ../x, sprites: [Assets/a.png]}"}) {
    EXPECT_THAT(apply(edit).err, HasSubstr("nothing was written")) << edit;
    EXPECT_EQ(project.read(kMenuFile), prefab.str());
  }
}

TEST_F(UguiEdits, ATextureEditOverridesOnlyItsPlatform) {
  prefab.image(menu, "A", {{0, 0}, {100, 100}}, "Assets/a.png");
  EXPECT_EQ(apply("texture: {file: Assets/a.png, format: RGBA32, mipmaps: false, readable: false}").exit_code, 0);
  EXPECT_EQ(project.screen(kMenuFile).at("texture_bytes"), 64 * 64 * 4);
  EXPECT_LT(project.json({"analyze", "--platform", "ios"})["screens"][0]["texture_bytes"], 64 * 64 * 4);
}

TEST_F(UguiEdits, TheImportPolicyReachesUnusedImagesAndOutranksTheRules) {
  prefab.image(menu, "Sky", {{0, 0}, {800, 600}}, "Assets/Keep/sky.png");
  project.add_sprite("Assets/Keep/sky.png", 1024, 1024, "  isReadable: 1\n");
  save();
  project.write(
      "drydraw.yaml",
      "import_policy:\n  - {name: all, readable: false}\n  - {name: keep, folder: Assets/Keep, readable: true}\n");
  EXPECT_THAT(project.run({"fix", "--unsafe"}).out, HasSubstr("the import rule keep wants otherwise"));
  EXPECT_THAT(project.read("Assets/c.png.meta"), HasSubstr("isReadable: 0"));
  EXPECT_THAT(project.read("Assets/Keep/sky.png.meta"), HasSubstr("isReadable: 1"));
}

}  // namespace

}  // namespace drydraw
