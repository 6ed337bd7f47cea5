#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "analyzer/platform/process.h"
#include "analyzer/source/disk.h"
#include "tests/support/fix_support.h"

namespace drydraw::fix {

namespace {

using testing::HasSubstr;

struct PackerCase {
  const char* editor;
  int mode;
  const char* file;
  const char* holds;
};

class AtlasPlanning : public testing::Test {
 protected:
  static void add_screen(const TempProject& project, const std::string& name, int sprites, int side) {
    PrefabWriter prefab;
    const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, name, {{0, 0}, {1900, 600}});
    for (int index = 0; index < sprites; ++index) {
      const std::string image = fmt::format("Assets/{}{}.png", name, index);
      project.add_sprite(image, side, side);
      prefab.image(root, "Icon", {{static_cast<float>(index) * 110, 0}, {100, 100}}, image);
    }
    project.add_asset("Assets/" + name + ".prefab", prefab.str());
  }
};

TEST_F(AtlasPlanning, WritesTheFormThatTheProjectUses) {
  for (const PackerCase& form : {PackerCase{"2019.4.1f1", 4, "Assets/Atlases/ShopSprites.spriteatlas", "m_EditorData"},
                                 {"2021.3.1f1", 5, "Assets/Atlases/ShopSprites.spriteatlasv2", "packingSettings"},
                                 {"2022.3.1f1", 0, "Assets/Atlases/ShopSprites.spriteatlasv2.meta", "packingSettings"},
                                 {"2018.4.1f1", 2, "Assets/Shop0.png.meta", "spritePackingTag: ShopSprites"}}) {
    const TempProject project;
    use_editor(project, form.editor, form.mode);
    add_screen(project, "Shop", 4, 64);
    EXPECT_THAT(project.run({"atlas", "plan", "--apply", "--unsafe"}).out, HasSubstr("Draw calls: 4 -> 1"))
        << form.editor;
    EXPECT_THAT(project.read(form.file), HasSubstr(form.holds));
    EXPECT_EQ(project.json({"atlas", "plan"}).at("atlases").size(), 0);
  }
}

TEST_F(AtlasPlanning, KeepsFeaturesApartAndLargeArtLoose) {
  const TempProject project;
  add_screen(project, "Shop", 3, 64);
  add_screen(project, "Map", 3, 64);
  add_screen(project, "Sky", 2, 600);
  const Json plan = project.json({"atlas", "plan"});
  EXPECT_EQ(plan["atlases"].size(), 2);
  EXPECT_EQ(plan["loose"]["large art"].size(), 2);
  EXPECT_FALSE(std::filesystem::exists(project.root() / "Assets/Atlases"));
}

TEST_F(AtlasPlanning, StaysWithinTheAllowance) {
  const TempProject project;
  add_screen(project, "Shop", 5, 256);
  for (const int allowance : {0, 100, 1024}) {
    const Json plan = project.json({"atlas", "plan", "--allowance-kib", std::to_string(allowance)});
    for (const Json& screen : plan["screens"])
      EXPECT_LE(screen["known_texture_bytes_after"].get<int>(),
                screen["known_texture_bytes_before"].get<int>() + allowance * 1024);
    EXPECT_TRUE(allowance < 1024 || plan["screens"][0]["draw_calls_after"] == 1);
  }
}

TEST_F(AtlasPlanning, ALaterSpriteJoinsTheAtlas) {
  const TempProject project;
  add_screen(project, "Shop", 3, 64);
  project.run({"atlas", "plan", "--apply"});
  add_screen(project, "Shop", 4, 64);
  EXPECT_THAT(project.run({"atlas", "plan", "--apply"}).out,
              testing::AllOf(HasSubstr("extended"), HasSubstr("Changed 1 file. Draw calls: 2 -> 1")));
}

TEST_F(AtlasPlanning, LeavesABigIconSetLoose) {
  const TempProject project;
  add_screen(project, "Item", 60, 8);
  add_screen(project, "Item", 3, 8);
  EXPECT_EQ(project.json({"atlas", "plan"})["loose"]["one of a big icon set"].size(), 3);
}

TEST_F(AtlasPlanning, AnUnreadableSheetIsPackedByItsRectsAndGetsNoCredit) {
  const TempProject project;
  add_screen(project, "Shop", 3, 64);
  const std::string pointer =
      "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') + "\nsize 9\n";
  project.write("Assets/Shop2.png", pointer);
  for (const char* image : {"Assets/Shop0.png", "Assets/Shop1.png"}) {
    project.add_asset(
        image, pointer,
        "TextureImporter:\n  textureType: 8\n  spriteMode: 2\n  platformSettings: []\n  spriteSheet:\n    "
        "sprites:\n    - name: a\n      rect: {x: 0, y: 0, width: 64, height: 64}\n");
  }
  EXPECT_EQ(project.json({"atlas", "plan", "--allowance-kib", "0"})["atlases"].size(), 0);
  const Json plan = project.json({"atlas", "plan", "--apply"});
  EXPECT_EQ(plan["loose"]["of unknown size"], Json::array({"Assets/Shop2.png"}));
  EXPECT_EQ(calls_of(project, "Assets/Shop.prefab"), 2);
}

/// Sprites named by letters, in atlases that are there before the plan.
class PackedSprites : public testing::Test {
 protected:
  static std::string image(char letter) { return fmt::format("Assets/Art/{}.png", letter); }

  void add_images(std::string_view letters, int side, std::string_view settings = "") const {
    for (const char letter : letters) project.add_sprite(image(letter), side, side, settings);
  }

  void add_atlas(const std::string& name, std::string_view letters, std::string packables = "") const {
    for (const char letter : letters) packables += "\n  - " + ref_to(image(letter), 2800000);
    project.add_asset(
        "Assets/" + name + ".spriteatlas",
        std::string(kUnityHeader) + unity_object(687078895, 4343727234628468602, "SpriteAtlas",
                                                 "m_EditorData:\n  packables:" + packables + "\n  bindAsDefault: 1"));
  }

  /// `script` is a further component's fields.
  void add_screen(const std::string& name, std::string_view letters, const std::string& script = "") const {
    PrefabWriter prefab;
    const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, name, {{0, 0}, {1900, 600}});
    float x = 0;
    for (const char letter : letters) prefab.image(root, "Icon", {{x += 110, 0}, {100, 100}}, image(letter));
    if (!script.empty()) prefab.script(root, std::string(32, 'c'), script);
    project.add_asset("Assets/" + name + ".prefab", prefab.str());
  }

  int calls(const std::string& name) const { return calls_of(project, "Assets/" + name + ".prefab"); }

  /// Also checks that a second run finds nothing.
  Json apply(const std::string& allowance = "1024") const {
    Json plan = project.json({"atlas", "plan", "--unsafe", "--apply", "--allowance-kib", allowance});
    EXPECT_THAT(project.run({"atlas", "plan", "--unsafe", "--apply", "--allowance-kib", allowance}).out,
                HasSubstr("Nothing to change."));
    return plan;
  }

  /// Shop needs x of Map's atlas, which is too large to share and cannot do without it.
  void share_a_coin() const {
    add_images("abc", 100);
    add_images("x", 20);
    add_images("mn", 400);
    add_atlas("Shop", "abc");
    add_atlas("Map", "mnx");
    add_screen("Shop", "abcx", "coins:\n- " + sprite_ref(image('a')) + "\n- " + sprite_ref(image('x')));
    add_screen("Map", "mnx");
    project.add_asset("Assets/Loader.asset",
                      std::string(kUnityHeader) + unity_object(114, 11400000, "MonoBehaviour",
                                                               "map: " + ref_to("Assets/Map.spriteatlas", 1) +
                                                                   "\nshop: " + ref_to("Assets/Shop.spriteatlas", 1)));
  }

  TempProject project;
};

TEST_F(PackedSprites, ASpriteMovesToTheAtlasThatItIsDrawnWith) {
  add_images("abcxmn", 64);
  add_atlas("Shop", "abc");
  add_atlas("Map", "mnx");
  add_screen("Shop", "abcx");
  add_screen("Map", "mn");
  EXPECT_EQ(project.json({"atlas", "plan", "--loose-only"})["atlases"].size(), 0);
  const Json plan = apply("0");
  EXPECT_EQ(plan["atlases"][0]["taken_from"], Json({{"Assets/Map.spriteatlas", {image('x')}}}));
  EXPECT_EQ(calls("Shop") + calls("Map"), 2);
  EXPECT_THAT(project.read("Assets/Map.spriteatlas"), testing::Not(HasSubstr(guid_of(image('x')))));
}

TEST_F(PackedSprites, APackingTagGivesUpASpriteToo) {
  use_editor(project, "2018.4.1f1", 2);
  add_images("abc", 60, "  spritePackingTag: Shop\n");
  add_images("mnx", 60, "  spritePackingTag: Map\n");
  add_screen("Shop", "abcx");
  add_screen("Map", "mn");
  apply("0");
  EXPECT_THAT(project.read(image('x') + ".meta"), HasSubstr("spritePackingTag: Shop\n"));
  EXPECT_EQ(calls("Shop") + calls("Map"), 2);
}

TEST_F(PackedSprites, AReadOnlyAtlasIsLeftOutOfThePlan) {
  add_images("abcxy", 64);
  add_atlas("Shop", "abc");
  add_screen("Shop", "abcxy");
  std::filesystem::permissions(project.root() / "Assets/Shop.spriteatlas", std::filesystem::perms::owner_read);
  apply();
  EXPECT_EQ(calls("Shop"), 2);
}

TEST_F(PackedSprites, WhatCannotMoveIsCopied) {
  share_a_coin();
  const std::string map = project.read("Assets/Map.spriteatlas");
  EXPECT_EQ(apply()["copies"].size(), 1);
  EXPECT_EQ(calls("Shop") + calls("Map"), 2);
  EXPECT_EQ(project.read("Assets/Atlases/Copies/ForShop/x.png"), project.read(image('x')));
  EXPECT_THAT(project.read("Assets/Shop.prefab"), testing::Not(HasSubstr(guid_of(image('x')))));
  EXPECT_EQ(project.read("Assets/Map.spriteatlas"), map);
}

TEST_F(PackedSprites, AtlasesWithOnePlainNameEachGetTheirCopy) {
  share_a_coin();
  add_images("pq", 64);
  add_atlas("Shop_", "pq");
  add_screen("Bank", "pqx");
  for (const auto& [screen, atlas] : {std::pair("Shop", "Shop"), std::pair("Bank", "Shop_")}) {
    const RunResult result =
        project.run({"whatif", fmt::format("Assets/{}.prefab", screen), "--edit",
                     fmt::format("atlas: {{name: {}, sprites: [{}], copy: true}}", atlas, image('x')), "--apply"});
    EXPECT_EQ(result.exit_code, 0) << result.err;
    EXPECT_EQ(calls(screen), 1);
  }
}

TEST_F(PackedSprites, GitAppliesAPlanWithCopies) {
  share_a_coin();
  EXPECT_EQ(project.json({"atlas", "plan"}).at("copies").size(), 0);
  project.write("plan.patch", project.run({"atlas", "plan", "--diff", "--unsafe"}).out);
  EXPECT_EQ(calls("Shop"), 2);
  ASSERT_EQ(platform::Process({"git", "-C", platform::to_utf8(project.root()), "apply", "plan.patch"},
                              {"GIT_DIR", "GIT_WORK_TREE"})
                .wait(),
            0);
  EXPECT_EQ(calls("Shop"), 1);
  EXPECT_EQ(project.read("Assets/Atlases/Copies/ForShop/x.png"), project.read(image('x')));
}

TEST_F(PackedSprites, AHalfEmptyPageIsSplitWhereThatCostsNoCall) {
  add_images("abcd", 510);
  add_images("z", 64);
  add_atlas("Shop", "abcdz");
  add_screen("Shop", "abcdz");
  add_images("efgh", 510);
  add_images("y", 32);
  add_atlas("Map", "efghy");
  add_screen("Map", "efgh");
  const Json before = project.screen("Assets/Map.prefab");
  const Json plan = apply();
  ASSERT_EQ(plan["atlases"].size(), 1);
  EXPECT_EQ(plan["atlases"][0]["role"], "split off");
  EXPECT_EQ(plan["atlases"][0]["images"], Json::array({image('y')}));
  EXPECT_LT(project.screen("Assets/Map.prefab")["texture_bytes"].get<int>(),
            before["texture_bytes"].get<int>() * 6 / 10);
  EXPECT_EQ(calls("Shop") + calls("Map"), 2);
}

TEST_F(PackedSprites, AFolderThatLosesASpriteIsListedByWhatStays) {
  add_images("abx", 64);
  project.add_sprite("Assets/Art/More/m.png");
  for (const char* folder : {"Assets/Art", "Assets/Art/More"})
    project.write(folder + std::string(".meta"),
                  "fileFormatVersion: 2\nguid: " + guid_of(folder) + "\nfolderAsset: yes\n");
  add_atlas("All", "", "\n  - " + ref_to("Assets/Art", 102900000));
  add_screen("Shop", "abx");
  EXPECT_THAT(
      project
          .run({"whatif", "Assets/Shop.prefab", "--apply", "--edit", "atlas: {name: Own, sprites: [Assets/Art/x.png]}"})
          .err,
      HasSubstr("Draw calls: 1 -> 2"));
  EXPECT_THAT(project.read("Assets/All.spriteatlas"),
              HasSubstr(fmt::format("packables:\n    - {}\n    - {}\n    - {}\n    bindAsDefault",
                                    ref_to("Assets/Art/More", 102900000), ref_to(image('a'), 2800000),
                                    ref_to(image('b'), 2800000))));
}

TEST_F(PackedSprites, APackingTagTakesItsSettingsFromItsImages) {
  use_editor(project, "2018.4.1f1", 2);
  add_images("ab", 500, "  spritePackingTag: Shop\n  mipmaps:\n    enableMipMap: 1\n");
  add_screen("Shop", "ab");
  const RunResult result = project.run({"whatif", "Assets/Shop.prefab", "--apply", "--edit",
                                        "texture: {file: 'packing tag Shop (ETC2_RGBA8, mipmaps)', mipmaps: false}"});
  EXPECT_EQ(result.exit_code, 0) << result.err;
  for (const char letter : {'a', 'b'}) EXPECT_THAT(project.read(image(letter) + ".meta"), HasSubstr("enableMipMap: 0"));
}

}  // namespace

}  // namespace drydraw::fix
