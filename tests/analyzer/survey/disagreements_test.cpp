#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <regex>

#include "tests/support/fix_support.h"
#include "tests/support/git_game.h"

namespace drydraw::survey {

namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Ways in which two commands could contradict each other, on the demo game.
class Disagreement : public testing::Test {
 protected:
  std::string guid_in_demo(const std::string& file) const {
    const std::string meta = demo_.read(file + ".meta");
    return meta.substr(meta.find("guid: ") + 6, 32);
  }
  void set_import(const std::string& image, const std::string& key, const std::string& value) const {
    demo_.write(image + ".meta",
                std::regex_replace(demo_.read(image + ".meta"), std::regex(key + ": .*"), key + ": " + value));
  }

  TempProject demo_{"demo"};
};

TEST_F(Disagreement, AFixNeverBreaksABudget) {
  demo_.write("drydraw.yaml", "overrides: [{screen: Leaderboard, budgets: {rebuild_vertices: 100}}]");
  ASSERT_EQ(demo_.run({"lint"}).exit_code, 0);
  demo_.run({"fix"});
  EXPECT_EQ(demo_.run({"lint"}).exit_code, 0);
  demo_.write("drydraw.yaml", "overrides: [{screen: Leaderboard, budgets: {rebuild_vertices: 1000}}]");
  demo_.run({"fix"});
  EXPECT_EQ(calls_of(demo_, "Assets/UI/Leaderboard.prefab"), 3);
}

TEST_F(Disagreement, ThePlanKeepsATeamsAtlasAndItsFolder) {
  const int before = calls_of(demo_, "Assets/UI/Shop.prefab");
  ASSERT_EQ(demo_.run({"atlas", "plan", "--apply"}).exit_code, 0);
  EXPECT_LT(calls_of(demo_, "Assets/UI/Shop.prefab"), before);
  EXPECT_THAT(demo_.read("Assets/Atlases/Common.spriteatlasv2"), HasSubstr(guid_in_demo("Assets/Art/Common")));
}

TEST_F(Disagreement, LintLeavesPointFilteredArtLoose) {
  const auto advice = [&] { return demo_.json({"lint", "Assets/UI/Inventory.prefab"}).at("findings").dump(); };
  ASSERT_THAT(advice(), HasSubstr("bomb.png"));
  set_import("Assets/Art/Items/bomb.png", "filterMode", "0");
  EXPECT_THAT(advice(), testing::AllOf(HasSubstr("loose-sprites"), Not(HasSubstr("bomb.png"))));
}

TEST_F(Disagreement, AThumbnailDoesNotShrinkAnotherScreensBackground) {
  const std::string thumb = replaced(demo_.read("Assets/UI/ShopRow.prefab"), guid_in_demo("Assets/Art/Items/sword.png"),
                                     guid_in_demo("Assets/Art/Backgrounds/valley.png"));
  demo_.add_asset("Assets/UI/Thumb.prefab", thumb);
  const auto advice = [&] { return demo_.run({"lint", "Assets/UI/Thumb.prefab", "--all"}).out; };
  EXPECT_THAT(advice(), Not(HasSubstr("oversized-texture")));
  demo_.write("list.txt", "Assets/UI/Thumb.prefab");
  EXPECT_THAT(demo_.run({"lint", "--files-from", "list.txt", "--all"}).out, Not(HasSubstr("oversized-texture")));
  for (const char* user : {"UI/Shop.prefab", "UI/Leaderboard.prefab", "Scenes/Main.unity"})
    demo_.remove(std::string("Assets/") + user);
  EXPECT_THAT(advice(), HasSubstr("oversized-texture"));
}

TEST_F(Disagreement, ATextureOfAMeshKeepsItsMipmaps) {
  const std::string knight = "Assets/Art/Portraits/knight.png";
  set_import(knight, "textureCompression", "0");
  demo_.add_asset(
      "Assets/Statue.mat",
      std::string(kUnityHeader) +
          unity_object(21, 2100000, "Material",
                       "m_SavedProperties:\n  m_TexEnvs:\n  - _MainTex:\n      m_Texture: {fileID: 2800000, guid: " +
                           guid_in_demo(knight) + ", type: 3}"));
  PrefabWriter statue;
  statue.native(statue.object(PrefabWriter::kRoot, "Statue"), 23, "MeshRenderer",
                "m_Materials:\n- " + ref_to("Assets/Statue.mat", 2100000));
  demo_.add_asset("Assets/Statue.prefab", statue.str());
  demo_.run({"fix", "--unsafe", "--rule", "ui-mipmaps"});
  EXPECT_THAT(demo_.read(knight + ".meta"), HasSubstr("enableMipMap: 1"));
  for (const char* file : {"Assets/Statue.prefab", "Assets/Statue.mat"}) demo_.remove(file);
  demo_.run({"fix", "--unsafe", "--rule", "ui-mipmaps"});
  EXPECT_THAT(demo_.read(knight + ".meta"), HasSubstr("enableMipMap: 0"));
}

TEST(OneBlame, TheReportAndTheHookNameTheNestedPrefabThatChanged) {
  const GitGame game;
  game.must("git init -q -b main && git add -A && GIT_COMMITTER_DATE=2020-01-01T00:00:00Z git commit -qm start");
  game.must("drydraw history record");
  game.spoil_button();
  EXPECT_THAT(game.shell("git add -A && drydraw lint --staged").out, HasSubstr("error: Button.prefab > l1"));
  game.commit_unchecked();
  EXPECT_THAT(game.must("drydraw report --format markdown"),
              ContainsRegex(R"(Shop.prefab \| \+3 [^@]*\| Button.prefab \\?> l1)"));
}

}  // namespace

}  // namespace drydraw::survey
