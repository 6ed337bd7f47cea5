#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "analyzer/config/edits_file.h"
#include "models/edits/edit_kinds.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw::cli {

namespace {

using testing::HasSubstr;

/// Back, Label over it, and Badge over that; a masked List beside them.
class Whatif : public testing::Test {
 protected:
  void SetUp() override {
    project.add_sprite("Assets/a.png");
    project.add_sprite("Assets/b.png", 128, 128);
    PrefabWriter shop;
    const auto root = shop.rect(PrefabWriter::kRoot, "Shop");
    shop.image(root, "Back", {{0, 0}, {200, 100}}, "Assets/a.png");
    shop.text(root, "Label", {{10, 10}, {150, 50}}, "Buy now");
    shop.image(root, "Badge", {{20, 5}, {40, 40}}, "Assets/a.png");
    const auto list = shop.image(root, "List", {{500, 0}, {100, 250}}, "Assets/b.png");
    shop.script(list, "Mask", "m_ShowMaskGraphic: 0");
    shop.script(shop.rect(list, "Content"), "VerticalLayoutGroup", "m_ChildControlHeight: 0");
    shop.deactivate(list);
    project.add_asset("Assets/Shop.prefab", shop.str());
    PrefabWriter row;
    row.image(PrefabWriter::kRoot, "Row", {{0, 0}, {100, 100}}, "Assets/b.png");
    project.add_asset("Assets/Row.prefab", row.str());
  }

  RunResult run(const std::string& edits, const std::string& file = "Assets/Shop.prefab") const {
    project.write("edits.yaml", edits);
    return project.run({"whatif", file, "--edits", "edits.yaml", "--format", "json"});
  }

  Json after(const std::string& list, const std::string& file = "Assets/Shop.prefab") const {
    const RunResult result = run("edits: [" + list + "]", file);
    EXPECT_EQ(result.err, "");
    return result.json().at("after");
  }

  TempProject project;
  const std::string filled = "show: Shop/List, fill: {parent: '**/Content', prefab: Assets/Row.prefab, count: 10}";
};

TEST_F(Whatif, ObjectEditsChangeTheOverlaps) {
  EXPECT_EQ(after("")["draw_calls"], 3);
  for (const char* edit :
       {"hide: Shop/Bad*", "remove: Shop/Badge", "move: {path: Shop/Badge, by: [150, 0]}",
        "resize: {path: Shop/Badge, size: [40, 2]}", "reorder: {path: Shop/Badge, before: Shop/Label}",
        "reorder: {path: Shop/Label, index: -1}", "reparent: {path: Shop/Badge, parent: Shop/Back}",
        "set-text: {path: Shop/Label, text: i}"}) {
    EXPECT_EQ(after(edit)["draw_calls"], 2) << edit;
  }
  EXPECT_EQ(after("bake-label: Shop/Label")["draw_calls"], 1);
  EXPECT_EQ(after("set-font: {path: Shop/Label, size: 90}")["vertices"], 8);
  EXPECT_EQ(after("snap-font-sizes: [90, 200]")["vertices"], 8);
  EXPECT_EQ(after("spacer: {path: Shop/Badge, like: Shop/Back}")["graphics"], 5);
}

TEST_F(Whatif, HiddenObjectsKeepTheirTexturesAndRemovedOnesDoNot) {
  const std::int64_t all = after("")["texture_bytes"];
  EXPECT_EQ(after("hide: Shop/List")["texture_bytes"], all);
  EXPECT_EQ(after("remove: Shop/List")["texture_bytes"], all - 128 * 128);
  EXPECT_EQ(after("set-sprite: {path: Shop/List, sprite: Assets/a.png}")["texture_bytes"], all - 128 * 128);
  EXPECT_EQ(after("texture: {file: assets\\B.png, format: RGBA32, max_size: 32, readable: true}")["texture_bytes"],
            all - 128 * 128 + 2 * 32 * 32 * 4);
}

TEST_F(Whatif, ListsFillClipAndVirtualise) {
  const std::string alone = "hide: Shop/Ba*, hide: Shop/Label, " + filled;
  EXPECT_EQ(after(alone)["draw_calls"], 4);  // Push, rows and pop; the rows below the Mask fall to the push's layer.
  EXPECT_EQ(after(alone)["vertices"], 4 * 12);
  EXPECT_EQ(after(alone + ", rect-mask: Shop/List")["draw_calls"], 1);
  EXPECT_EQ(after(alone + ", rect-mask: Shop/List")["vertices"], 4 * 3);
  EXPECT_EQ(after(alone + ", remove-mask: Shop/List")["vertices"], 4 * 10);
  EXPECT_EQ(after(alone + ", virtualise: Shop/List/Content")["game_objects"], 6 + 4);
}

TEST_F(Whatif, IsolatingAMoverSparesItsNeighbours) {
  const std::string moving = "moving: {path: Shop/Badge, change: color}";
  EXPECT_EQ(after(moving)["rebuild_vertices"], 32);
  EXPECT_EQ(after(moving + ", isolate: Shop/Badge")["rebuild_vertices"], 4);
}

TEST_F(Whatif, AtlasEditListsTheOtherScreensThatItChanges) {
  const Json result = run("edits:\n- atlas: {name: Common, sprites: [Assets/a.png, Assets/b.png]}").json();
  const Json& other = result["experiments"][0]["other_screens"].at(0);
  EXPECT_EQ(other["file"], "Assets/Row.prefab");
  EXPECT_EQ(other["after"]["texture_bytes"], 256 * 128);
  EXPECT_EQ(run("edits:\n- atlas: {name: Own, sprites: [Assets/b.png], copy: true}")
                .json()["experiments"][0]["other_screens"],
            Json::array());
}

TEST_F(Whatif, NguiListsDepthsAndPanels) {
  PrefabWriter widget;
  widget.script(widget.object(PrefabWriter::kRoot, "Cell"), "UITexture",
                "mWidth: 100\nmTexture: " + ref_to("Assets/a.png", 2800000));
  project.add_asset("Assets/Cell.prefab", widget.str());
  for (const char* container : {"UIGrid", "UITable"}) {
    PrefabWriter panel;
    const auto root = panel.object(PrefabWriter::kRoot, "Panel");
    panel.script(root, "UIPanel", "mClipping: 3\nmClipRange: {x: 0, y: 0, z: 460, w: 500}");
    panel.script(panel.object(root, "List"), container, "cellWidth: 100");
    project.add_asset("Assets/Panel.prefab", panel.str());
    const std::string cells = "fill: {parent: Panel/List, prefab: Assets/Cell.prefab, count: 9}";
    EXPECT_EQ(after(cells, "Assets/Panel.prefab")["vertices"], 4 * 3) << container;
    EXPECT_EQ(after(cells + ", remove-mask: Panel", "Assets/Panel.prefab")["vertices"], 4 * 9);
    EXPECT_EQ(after(cells + ", isolate: Panel/List/Cell", "Assets/Panel.prefab")["draw_calls"], 2);
    EXPECT_EQ(after(cells + ", set-sprite: {path: 'Panel/List/Cell[1]', sprite: Assets/b.png}, set-depth: {path: "
                            "'Panel/List/Cell[1]', depth: 5}",
                    "Assets/Panel.prefab")["draw_calls_max"],
              2);
  }
}

TEST_F(Whatif, ExperimentsDevicesAndRowsComeSideBySide) {
  project.write("edits.yaml",
                "edits: [" + filled + "]\nexperiments:\n  as is: []\n  rect:\n    - rect-mask: Shop/List\n");
  const std::vector<std::string> arguments{"whatif", "Assets/Shop.prefab", "--edits",        "edits.yaml", "--rows",
                                           "1,5",    "--device",           "mali-400,iphone"};
  EXPECT_EQ(project.json(arguments)["experiments"].size(), 8U);
  EXPECT_THAT(project.run(arguments).out, HasSubstr("rect, 5 rows, iphone 1920x1080"));
  EXPECT_THAT(project.run({"whatif", "Assets/Shop.prefab", "--hide", "Shop/Label"}).out,
              HasSubstr("Draw calls 1, 3 merged into 1"));
}

TEST_F(Whatif, MistakesHaveALineAndASuggestion) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"edits:\n\n- hdie: Shop", "edits.yaml:3: unknown edit 'hdie'; did you mean 'hide'?"},
      {"edits:\n- hide: Shop/Lable", "edits.yaml:2: hide: no object matches 'Shop/Lable'; the nearest are Shop/Label"},
      {"edits:\n- texture:\n    file: Assets/a.png\n    format: ETC2_RGBA9",
       "edits.yaml:4: unknown format 'ETC2_RGBA9'; did you mean 'ETC2_RGBA"},
      {"edits:\n- fill: {parent: Shop, prefab: Assets/Rwo.prefab, count: 1}", "did you mean 'Assets/Row.prefab'?"},
      {"edits:\n- fill: {parent: Shop, prefab: Assets/Row.prefab, count: 1e9}", "must be from 0 to 10000"},
      {"edits:\n- rect-mask: Shop/Back", "nothing at 'Shop/Back' has a Mask"},
      {"edits:\n- reparent: {path: Shop, parent: Shop/Back}", "cannot go inside itself"},
      {"edits:\n- hide: **/Back", "in quotes"},
      {"edits:\n\t- hide: Shop", "edits.yaml:2: is indented with a tab"},
      {"edits:\n- hide:\u00A0Shop", "edits.yaml:2: has a no-break space"},
      {"edits:\n- texture:\n    file: Assets/a.png\n    mipmaps:", "edits.yaml:4: 'mipmaps' has no value"},
      {"edits: &a [*a]", "more than 100 deep"},
      {"edit: []", "did you mean 'edits'?"}};
  for (const auto& [text, message] : cases) {
    const RunResult result = run(text);
    EXPECT_EQ(result.exit_code, 2) << text;
    EXPECT_THAT(result.err, HasSubstr(message));
  }
}

TEST_F(Whatif, DeclaredScreenIsAnalysedLikeAFile) {
  project.write(
      "drydraw.yaml",
      "screens:\n  Store:\n    prefabs: [Assets/Row.prefab, Assets\\Shop.prefab]\n    edits: [" + filled + "]\n");
  EXPECT_EQ(project.screen("Store")["game_objects"], 1 + 6 + 10);
  EXPECT_EQ(project.json({"analyze"})["screens"].size(), 3U);
  EXPECT_EQ(after("remove: Row", "Store")["game_objects"], 16);
  project.write("drydraw.yaml",
                "screens:\n  Store:\n    prefabs: [Assets/Shop.prefab]\n    edits:\n      - show: Nope\n");
  EXPECT_THAT(project.run({"analyze"}).err, HasSubstr("drydraw.yaml:5: show: no object matches 'Nope'"));
}

TEST_F(Whatif, InitWritesAConfigurationThatReadsAndNeverOverwrites) {
  EXPECT_EQ(project.run({"init"}).exit_code, 0);
  EXPECT_EQ(project.run({"analyze"}).exit_code, 0);
  EXPECT_EQ(project.run({"init"}).exit_code, 2);
}

TEST(Edits, ReadBackFromTheirOwnYaml) {
  const Edits edits{edit_at("hide", "a\\/b[1]: #\"x\" 中"),
                    edit_at("show", "null"),
                    {"move", {{"path", std::string("**/-")}, {"by", Vec2{1.5F, -2}}}},
                    {"atlas",
                     {{"name", std::string("A")},
                      {"sprites", std::vector<std::string>{"x, y.png"}},
                      {"copy", true},
                      {"max_size", 512.0}}}};
  for (const Edit& edit : edits)
    EXPECT_TRUE(config::read_edits_file("- " + to_yaml(edit)).at(0).edits == Edits{edit}) << to_yaml(edit);
}

}  // namespace

}  // namespace drydraw::cli
