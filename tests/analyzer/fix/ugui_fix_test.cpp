#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/fix_support.h"

namespace drydraw::fix {

namespace {

using testing::HasSubstr;
using testing::Not;
using Id = PrefabWriter::Id;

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

TEST_F(UguiEdits, ClearsAGrazeOnlyWhenAskedTo) {
  prefab.image(menu, "A", {{0, 0}, {100, 100}}, "Assets/a.png");
  prefab.image(menu, "B", {{50, 0}, {100, 100}}, "Assets/b.png");
  prefab.image(menu, "C", {{148, 0}, {100, 100}}, "Assets/a.png");
  EXPECT_EQ(suggested("needless-overlap"), 1);
  project.run({"fix", "--unsafe"});
  EXPECT_EQ(project.read(kMenuFile), prefab.str());
  apply("move: {path: Menu/C, by: [3, 0]}");
  EXPECT_EQ(calls_of(project, kMenuFile), 2);
}

TEST_F(UguiEdits, MovesANestedCanvasAside) {
  prefab.image(menu, "A", {{0, 0}, {100, 100}}, "Assets/a.png");
  prefab.canvas(prefab.image(menu, "B", {{200, 0}, {100, 100}}, "Assets/b.png"));
  prefab.image(menu, "C", {{400, 0}, {100, 100}}, "Assets/a.png");
  EXPECT_EQ(suggested("canvas-splits-batch"), 1);
  project.run({"fix", "--unsafe"});
  EXPECT_EQ(calls_of(project, kMenuFile), 2);
}

TEST_F(UguiEdits, AddsASpacerOnlyWhenItsRuleIsNamed) {
  prefab.text(menu, "Title", {{0, 0}, {200, 50}}, "Title");
  prefab.image(menu, "Button", {{0, 100}, {200, 50}}, "Assets/a.png");
  prefab.text(menu, "Label", {{0, 100}, {200, 50}}, "Play");
  EXPECT_EQ(suggested("uneven-layers"), 1);
  project.run({"fix", "--unsafe"});
  EXPECT_EQ(project.read(kMenuFile), prefab.str());
  EXPECT_THAT(project.run({"fix", "--unsafe", "--rule", "uneven-layers"}).out, HasSubstr("Draw calls: 3 -> 2"));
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
  EXPECT_THAT(apply("rect-mask: Menu/View").err, HasSubstr("refers to what would be deleted"));
  EXPECT_EQ(project.read(kMenuFile), prefab.str());
}

TEST_F(UguiEdits, FlattensAStrayZ) {
  prefab.image(menu, "A", {{0, 0}, {100, 100}}, "Assets/a.png");
  prefab.script(prefab.rect(menu, "B", {{200, 0}, {100, 100}}, "m_LocalPosition: {x: 0, y: 0, z: 5}"), "Image");
  prefab.image(menu, "C", {{400, 0}, {100, 100}}, "Assets/a.png");
  save();
  EXPECT_THAT(project.run({"fix", "--unsafe", "--rule", "off-plane"}).out, HasSubstr("Draw calls: 3 -> 2"));
  EXPECT_EQ(project.read(kMenuFile), replaced(prefab.str(), "z: 5", "z: 0"));
}

TEST_F(UguiEdits, RefusesWhatCostsAnotherScreenDrawCalls) {
  const Id first = prefab.image(menu, "A", {{0, 0}, {100, 100}}, "Assets/a.png");
  const Id second = prefab.image(menu, "B", {{200, 0}, {100, 100}}, "Assets/a.png");
  prefab.deactivate(second);
  project.add_asset("Assets/Variant.prefab",
                    variant_of(kMenuFile, override_entry(kMenuFile, second, "m_IsActive", 1) +
                                              override_entry(kMenuFile, first, "m_IsActive", 1)));
  EXPECT_THAT(apply("set-sprite: {path: Menu/B, sprite: Assets/b.png}").err,
              HasSubstr("Assets/Variant.prefab would have 2 draw calls, not 1"));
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
  for (const char* edit :
       {"remove: Menu", "moving: Menu/A", "virtualise: Menu", "atlas: {name: ../x, sprites: [Assets/a.png]}"}) {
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

}  // namespace drydraw::fix
