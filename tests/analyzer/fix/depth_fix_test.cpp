#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>

#include "analyzer/source/working_tree.h"
#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/unity_text.h"
#include "models/raster/thumbnail.h"
#include "models/simulation/simulate.h"
#include "tests/support/fix_support.h"
#include "tests/support/ngui_panels.h"

namespace drydraw::fix {

namespace {

using testing::HasSubstr;
using Id = PrefabWriter::Id;

constexpr const char* kPanelFile = "Assets/Panel.prefab";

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

  std::size_t ties() const {
    const Workspace workspace(std::make_shared<WorkingTree>(project.root()), {});
    const LoadedScreen loaded = workspace.load(kPanelFile);
    return simulation::simulate(*loaded.screen, *loaded.assets, loaded.device).drawing.ties.size();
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

TEST_F(DepthFix, AWidgetsOwnObjectGetsNoPanel) {
  interleave();
  EXPECT_THAT(project.run({"whatif", kPanelFile, "--isolate", "*/B", "--apply"}).err, HasSubstr("under an empty one"));
  EXPECT_EQ(project.read(kPanelFile), prefab.str());
}

TEST_F(DepthFix, ADepthThatOverflowsIsNotTakenForZero) {
  interleave();
  EXPECT_THAT(project.run({"whatif", kPanelFile, "--edit", "set-depths: ['99999999999 */B']", "--apply"}).err,
              HasSubstr("is not a depth"));
  EXPECT_EQ(project.read(kPanelFile), prefab.str());
}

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
  save();
  EXPECT_THAT(project.run({"fix"}).out,
              HasSubstr("2 widgets of different materials overlap at one depth and stay tied"));
  EXPECT_EQ(calls_of(project, kPanelFile), 4);
  EXPECT_EQ(ties(), 1);
  save();
  EXPECT_THAT(project.run({"fix", "--unsafe"}).out, testing::Not(HasSubstr("stay tied")));
  EXPECT_EQ(ties(), 0);
}

TEST_F(DepthFix, WidgetsOfOneDepthThatDoNotOverlapAreSeparated) {
  widget("Left", 400, 2, 5);
  widget("Right", 500, 3, 5);
  interleave();
  ASSERT_EQ(ties(), 1);
  EXPECT_EQ(calls_after_fix(), 4);
  EXPECT_EQ(ties(), 0);
}

TEST_F(DepthFix, ATieThatNguiDecidesIsWrittenOutInThatOrder) {
  project.add_asset("Assets/m.mat", std::string(kUnityHeader) + unity_object(21, 2100000, "Material", "m_Name: m"));
  const Id plain = widget("Plain", 400, 2, 5);
  const Id shaded = widget("Shaded", 410, 3, 5, "mMat: " + ref_to("Assets/m.mat", 2100000));
  interleave();
  EXPECT_EQ(calls_after_fix(), 4);
  writeback::UnityText file(project.read(kPanelFile));
  EXPECT_LT(std::stoi(*file.object(FileId{shaded + 2}).get("mDepth")),
            std::stoi(*file.object(FileId{plain + 2}).get("mDepth")));
}

TEST_F(DepthFix, APanelThatCannotImproveIsNotTouched) {
  widget("A", 0, 0, 7);
  widget("B", 100, 1, 7);
  widget("C", 200, 2, 40);
  save();
  EXPECT_EQ(project.run({"fix"}).out, "Nothing to change.\n");
  EXPECT_EQ(project.read(kPanelFile), prefab.str());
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
  EXPECT_THAT(project.run({"fix"}).out, HasSubstr("in Assets/Variant.prefab, C and B overlap"));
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
  const raster::Bitmap white{{1, 1}, {255, 255, 255, 255}};
  return raster::paint_thumbnail(simulation::simulate(screen, *loaded.assets, loaded.device, {.keep_quads = true}), 240,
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

}  // namespace

}  // namespace drydraw::fix
