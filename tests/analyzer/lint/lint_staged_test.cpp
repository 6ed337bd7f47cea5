#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "analyzer/source/disk.h"
#include "models/base/file_names.h"
#include "tests/support/git_game.h"
#include "tests/support/prefab_writer.h"

namespace drydraw::lint {

namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kDxt5OnAndroid =
    "  platformSettings:\n  - {buildTarget: Android, overridden: 1, textureFormat: 12, maxTextureSize: 2048}\n";

std::vector<std::string> rechecked(const Json& result) {
  std::vector<std::string> names;
  for (const Json& screen : result.at("screens")) names.emplace_back(file_stem(screen.at("file").get<std::string>()));
  return names;
}

class Staged : public testing::Test {
 protected:
  Staged() { game.start(); }

  /// What the hook said.
  std::string refused(const std::string& script = "git add -A && git commit -qm change") const {
    const RunResult result = game.shell(script);
    EXPECT_EQ(result.exit_code, 1) << result.err;
    EXPECT_THAT(result.err, HasSubstr("error"));
    return result.err;
  }

  void expect_accepted(const std::string& script = "git add -A && git commit -qm change") const {
    const RunResult result = game.shell(script);
    EXPECT_EQ(result.exit_code, 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr("drydraw: "));
  }

  GitGame game;
};

TEST_F(Staged, RefusesASharedButtonWithItsCauseAndASuggestion) {
  game.spoil_button();
  const std::string said = refused();
  EXPECT_THAT(said, HasSubstr("Shop.prefab: 1 -> 4 draw calls (budget 2)"));
  EXPECT_THAT(said, HasSubstr("Button.prefab > l1 now uses l1.png (affects 2 screens)"));
  EXPECT_THAT(said, HasSubstr("Try:"));
  EXPECT_EQ(game.must("git rev-list --count HEAD"), "1\n");
  EXPECT_THAT(rechecked(game.staged()), ElementsAre("Button", "Menu", "Shop"));
}

TEST_F(Staged, SaysOneLineWhenClean) {
  game.prefab("Button", {"c3"});
  EXPECT_EQ(game.commit().err, "drydraw: Nothing new or worse in 3 affected screens.\n");
  game.add_asset("Assets/Game.cs", "class Game {}");
  EXPECT_EQ(game.commit().err, "drydraw: No screen is affected.\n");
}

TEST_F(Staged, ReadsTheIndexAndLeavesTheCheckoutAlone) {
  game.spoil_button();
  game.must("git add -A");
  game.prefab("Button", {"c0"});
  game.write("drydraw.yaml", "not: [valid");
  const std::string state = "git status --porcelain; git diff; git ls-files -s; git stash list";
  const std::string before = game.must(state);
  refused("git commit -qm change");
  EXPECT_EQ(game.must(state), before);

  game.must("git reset -q --hard");
  game.prefab("Shop", {"c1", "c3"}, true);
  game.must("git add -A");
  game.spoil_button();
  expect_accepted("git commit -qm change");
}

TEST_F(Staged, OldDebtBlocksOnlyWhenItGrows) {
  game.prefab("Credits", {"l0", "l1", "l2", "l3"});
  game.commit_unchecked();
  game.prefab("Credits", {"l0", "l1", "l2", "l4"});
  expect_accepted();
  game.prefab("Credits", {"l0", "l1", "l2"});
  expect_accepted();
  game.write("drydraw.yaml", "budgets: {draw_calls: 1}\n");
  game.prefab("Credits", {"l0", "l1", "l3"});
  expect_accepted();
  game.prefab("Credits", {"l0", "l1", "l3", "l4"});
  EXPECT_THAT(refused(), HasSubstr("3 -> 4 draw calls (budget 1)"));
}

TEST_F(Staged, FollowsRenamesByGuid) {
  game.prefab("Credits", {"l0", "l1", "l2", "gone"});
  game.commit_unchecked();
  game.must(
      "mkdir 'Assets/界 面'; for end in '' .meta; do git mv Assets/UI/Credits.prefab$end 'Assets/界 "
      "面/Dévs.prefab'$end; git mv Assets/Art/Loose/l1.png$end Assets/Art/one.png$end; done");
  const Json result = game.staged();
  EXPECT_THAT(rechecked(result), ElementsAre("Dévs"));
  EXPECT_EQ(result["screens"][0]["before"]["file"], "Assets/UI/Credits.prefab");
  expect_accepted();
  game.must("git rm -q Assets/Art/one.png Assets/Art/one.png.meta");
  EXPECT_THAT(refused(), HasSubstr("Dévs.prefab"));
}

TEST_F(Staged, AnUnstagedSpriteIsMissing) {
  game.add_sprite(GitGame::sprite("new"));
  game.prefab("Credits", {"new"});
  EXPECT_THAT(refused("git commit -qam change"), HasSubstr("Assets/Art/Loose/new.png is not staged"));
  EXPECT_THAT(refused("git add -N . && git add Assets/UI && git commit -qm change"), HasSubstr("broken-reference"));
  EXPECT_THAT(refused("git reset -q && git add Assets/UI Assets/Art/Loose/new.png.meta && git commit -qm change"),
              HasSubstr("only its .meta"));
  expect_accepted();
}

TEST_F(Staged, ADeletedAssetBlocksOnlyWhileItIsUsed) {
  game.must("git rm -q Assets/Art/Loose/l5.png*");
  expect_accepted();
  game.must("git rm -q Assets/Art/Loose/l0.png*");
  EXPECT_THAT(refused(), HasSubstr("l0.png was deleted"));
  game.must("git reset -q --hard; git rm -q Assets/UI/Button.prefab*");
  EXPECT_THAT(findings_at(game.staged(), "error"),
              ElementsAre("broken-reference Menu.prefab", "broken-reference Shop.prefab"));
}

TEST_F(Staged, AMetaThatWasAlreadyAloneCanMove) {
  game.remove(GitGame::sprite("l0"));
  refused();
  game.commit_unchecked();
  game.must("git mv Assets/Art/Loose Assets/Art/Icons");
  expect_accepted();
}

TEST_F(Staged, ANewUserOfOldDebtIsNotBlamed) {
  game.prefab("Button", {"gone"});
  game.write(GitGame::sprite("l0") + ".meta",
             fmt::format("guid: {}\nTextureImporter:\n  textureType: 8\n  spriteMode: 1\n{}",
                         guid_of(GitGame::sprite("l0")), kDxt5OnAndroid));
  EXPECT_THAT(findings_at(game.staged(), "error"),
              ElementsAre("broken-reference Button.prefab", "unsupported-format Credits.prefab"));
  game.commit_unchecked();
  game.prefab("Help", {"l0"}, true);
  expect_accepted();
}

TEST_F(Staged, AnAtlasReachesEveryScreenThatPaysForIt) {
  game.write("drydraw.yaml", "budgets: {texture_mib: 0.1}\n");
  game.commit_unchecked();
  game.add_sprite(GitGame::sprite("cHuge"), 700, 700);
  const Json result = game.staged();
  EXPECT_THAT(findings_at(result, "error"),
              ElementsAre("texture-budget Button.prefab", "texture-budget Menu.prefab", "texture-budget Shop.prefab"));
  EXPECT_EQ(result["findings"][0]["cause_file"], GitGame::sprite("cHuge"));
  game.commit_unchecked();
  game.must("git rm -q Assets/Art/Common/cHuge.png*");
  EXPECT_THAT(rechecked(game.staged()), ElementsAre("Button", "Menu", "Shop"));
}

TEST_F(Staged, ADeletedAtlasOrAProjectSettingUnpacksSprites) {
  game.must("git rm -q Assets/Common.spriteatlasv2*");
  EXPECT_THAT(findings_at(game.staged(), "error"), ElementsAre("draw-call-budget Shop.prefab"));
  game.must("git reset -q --hard");
  game.write("ProjectSettings/EditorSettings.asset",
             std::string(kUnityHeader) + unity_object(159, 1, "EditorSettings", "m_SpritePackerMode: 0"));
  EXPECT_THAT(refused(), HasSubstr("EditorSettings.asset changed"));
}

TEST_F(Staged, FollowsMaterialsFontsAndDeclaredScreens) {
  game.add_asset(
      "Assets/Glow.mat",
      std::string(kUnityHeader) + unity_object(21, 2100000, "Material",
                                               "m_SavedProperties:\n  m_TexEnvs:\n  - _MainTex:\n      m_Texture: " +
                                                   ref_to(GitGame::sprite("l5"), 2800000)));
  game.add_asset("Assets/Fallback.ttf", "font");
  game.add_asset(
      "Assets/Main.ttf", "font",
      "TrueTypeFontImporter:\n  fallbackFontReferences:\n  - " + ref_to("Assets/Fallback.ttf", 12800000) + '\n');
  PrefabWriter writer;
  writer.script(writer.rect(PrefabWriter::kRoot, "Title"), "Text",
                fmt::format("m_Material: {}\nm_FontData:\n  m_Font: {}", ref_to("Assets/Glow.mat", 2100000),
                            ref_to("Assets/Main.ttf", 12800000)));
  game.add_asset("Assets/UI/Title.prefab", writer.str());
  game.write("drydraw.yaml",
             "screens:\n  Start:\n    prefabs: [Assets/UI/Menu.prefab]\n    edits: [{fill: {parent: Menu, prefab: "
             "Assets/UI/Title.prefab, count: 2}}]\n");
  game.commit_unchecked();
  for (const std::string& file :
       {GitGame::sprite("l5") + ".meta", std::string("Assets/Glow.mat"), std::string("Assets/Fallback.ttf")}) {
    game.write(file, game.read(file) + '\n');
    EXPECT_THAT(rechecked(game.staged()), ElementsAre("Title", "Start")) << file;
    game.must("git reset -q --hard");
  }
}

TEST_F(Staged, FollowsAPrefabThatAScriptHolds) {
  PrefabWriter writer;
  writer.script(writer.image(PrefabWriter::kRoot, "Opener", {{0, 0}, {64, 64}}, GitGame::sprite("l5")),
                guid_of("Opener.cs"), "popup: " + ref_to("Assets/UI/Credits.prefab", 100));
  game.add_asset("Assets/UI/Opener.prefab", writer.str());
  game.write("drydraw.yaml", "overrides: [{screen: Opener, budgets: {texture_mib: 0.001}}]\n");
  game.commit_unchecked();
  game.prefab("Credits", {"l0", "l0"});
  EXPECT_EQ(game.commit().err, "drydraw: Nothing new or worse in 2 affected screens.\n");
  game.prefab("Credits", {"l0", "l1"});
  EXPECT_THAT(findings_at(game.staged(), "error"), ElementsAre("texture-budget Opener.prefab"));
}

TEST_F(Staged, ABreachOfTheImportPolicyBlocksOnlyWhenNew) {
  game.write("drydraw.yaml", "import_policy: [{folder: Assets/Art/Loose, readable: false}]\n");
  game.add_sprite(GitGame::sprite("l4"), 64, 64, "  isReadable: 1\n");
  game.commit_unchecked();
  game.add_sprite(GitGame::sprite("l4"), 32, 32, "  isReadable: 1\n");
  expect_accepted();
  game.add_sprite(GitGame::sprite("l5"), 64, 64, "  isReadable: 1\n");
  EXPECT_THAT(findings_at(game.staged(), "error"), ElementsAre("import-policy l5.png"));
}

TEST_F(Staged, ConflictMarkersBlockAndTheirRepairDoesNot) {
  const std::string markers = "<<<<<<< ours\n  a: 1\n=======\n  a: 2\n>>>>>>> theirs\n";
  game.prefab("Credits", {"l0", "l1", "l2"});
  game.write("Assets/UI/Credits.prefab", game.read("Assets/UI/Credits.prefab") + markers);
  game.add_asset("Assets/Unused.mat",
                 std::string(kUnityHeader) + unity_object(21, 2100000, "Material", "m_Name: Unused") + markers);
  EXPECT_THAT(findings_at(game.staged(), "error"),
              ElementsAre("merge-conflict Credits.prefab", "merge-conflict Unused.mat"));
  game.commit_unchecked();
  game.prefab("Credits", {"l0", "l1", "l2"});
  expect_accepted();
}

TEST_F(Staged, UnknownsDoNotExemptWhatIsKnown) {
  game.prefab("Credits", {"l0", "gone"});
  game.commit_unchecked();
  game.prefab("Credits", {"l0", "gone", "l1", "l2", "l3"});
  EXPECT_THAT(findings_at(game.staged(), "error"), ElementsAre("draw-call-budget Credits.prefab"));
}

TEST_F(Staged, OtherRulesWarnUnlessRaised) {
  game.write("drydraw.yaml", "");
  game.prefab("Credits", {"l0", "l1", "l2", "l3", "l4"});
  EXPECT_THAT(findings_at(game.staged(), "warning"), Contains("loose-sprites Credits.prefab"));
  game.write("drydraw.yaml", "rules: {loose-sprites: error}\n");
  refused();
  game.write(
      "drydraw.yaml",
      "rules: {loose-sprites: error}\nsuppress: [{rule: loose-sprites, file: Credits.prefab, reason: streamed}]\n");
  expect_accepted();
}

TEST_F(Staged, TextShowsAtMostTenAndJsonAll) {
  for (int index = 0; index < 14; ++index) game.prefab(fmt::format("Page{}", index), {"gone"});
  const std::string said = refused();
  std::size_t shown = 0;
  for (std::size_t at = said.find("[broken-reference]"); at != std::string::npos;
       at = said.find("[broken-reference]", at + 1))
    ++shown;
  EXPECT_EQ(shown, 10);
  EXPECT_THAT(said, HasSubstr("4 not shown"));
  EXPECT_EQ(findings_at(game.staged(), "error").size(), 14);
}

TEST_F(Staged, UsesGitsTemporaryIndex) {
  game.spoil_button();
  refused("git commit -qam change");
  refused("git commit -qm change Assets/UI/Button.prefab");
  game.prefab("Credits", {"l1"});
  expect_accepted("git add -A && git commit -qm change Assets/UI/Credits.prefab");
}

TEST_F(Staged, AMergeAnswersOnlyForWhatNeitherParentHad) {
  game.must("git checkout -qb side");
  game.spoil_button();
  game.commit_unchecked();
  game.must("git checkout -q main; echo a > a; git add a; git commit -qm a; git merge -q --no-commit side");
  expect_accepted("git commit -qm merge");
  game.must("git reset -q --hard HEAD^");
  game.prefab("Shop", {"c1", "l0"}, true);
  game.commit_unchecked();
  game.must("git merge -q --no-commit side");
  EXPECT_THAT(findings_at(game.staged(), "error"), ElementsAre("draw-call-budget Shop.prefab"));
  refused("git commit -qm merge");
}

TEST_F(Staged, WorksInALinkedWorktree) {
  game.must("git worktree add -qb other .other");
  game.spoil_button();
  refused("cp Assets/UI/Button.prefab .other/Assets/UI/ && cd .other && git commit -qam change");
  expect_accepted("cd .other && git reset -q --hard && echo >> Assets/UI/Shop.prefab && git commit -qam change");
}

TEST_F(Staged, ReadsASubmoduleAtItsRecordedCommit) {
  game.must(
      "git rm -rq --cached Assets/UI; git -C Assets/UI init -q; git -C Assets/UI add -A; git -C Assets/UI commit -qm "
      "ui; git submodule -q add ./Assets/UI Assets/UI; git submodule -q absorbgitdirs");
  expect_accepted();
  game.spoil_button();
  game.must("git -C Assets/UI commit -qam spoil; echo >> Assets/Art/Common/c0.png.meta");
  expect_accepted("git commit -qm change Assets/Art");
  EXPECT_THAT(refused("git commit -qam change"), HasSubstr("Shop.prefab: 1 -> 4 draw calls"));
}

TEST_F(Staged, FollowsALinkedFolder) {
  game.must("git mv Assets/UI Shared; ln -s ../Shared Assets/UI");
  expect_accepted();
  game.spoil_button();
  EXPECT_THAT(refused(), HasSubstr("Shop.prefab: 1 -> 4 draw calls"));
}

TEST_F(Staged, LineEndsChangeNothing) {
  game.must("git config core.autocrlf true; rm -r Assets drydraw.yaml; git checkout -q .");
  ASSERT_THAT(game.read("Assets/UI/Shop.prefab"), HasSubstr("\r\n"));
  game.write("Assets/UI/Shop.prefab", game.read("Assets/UI/Shop.prefab") + "\r\n");
  expect_accepted();
  game.must("git config core.autocrlf false; git add --renormalize .");
  EXPECT_THAT(game.staged()["findings"], IsEmpty());
  game.spoil_button();
  refused();
}

TEST_F(Staged, ReadsLfsObjectsAndComparesOnlyWhatIsKnown) {
  game.write("drydraw.yaml", "budgets: {texture_mib: 0.1}\n");
  // A size of its own: git-lfs would bring the deleted object back from any file with the same content.
  game.add_sprite(GitGame::sprite("l0"), 60, 60);
  game.must("git lfs install --local; git lfs track '*.png' '*.prefab'; git add --renormalize .");
  expect_accepted();
  game.add_sprite(GitGame::sprite("l0"), 700, 700);
  EXPECT_THAT(refused(), HasSubstr("l0.png grew"));
  ASSERT_THAT(game.must("git show :Assets/Art/Loose/l0.png"), testing::StartsWith("version https://git-lfs"));
  game.must(
      "find .git/lfs/objects -name $(git show HEAD:Assets/Art/Loose/l0.png | sed -n 's/oid sha256://p') -delete; rm -r "
      "Library");
  expect_accepted("git commit -qm change");
}

TEST_F(Staged, TheCacheIsOnlyAHint) {
  const std::string lint = "drydraw lint --staged --all --format json";
  game.prefab("Menu", {"c1"});
  game.staged();
  game.must(
      "cp -r Library .git/stale; git checkout -q HEAD .; git mv Assets/Art/Loose/l1.png.meta x; git mv "
      "Assets/Art/Loose/l4.png.meta Assets/Art/Loose/l1.png.meta; git mv x Assets/Art/Loose/l4.png.meta");
  game.spoil_button();
  const std::string expected = game.shell("git add -A; " + lint + " --no-cache").out;
  ASSERT_THAT(expected, HasSubstr("draw-call-budget"));
  const std::vector<std::string> mishaps{
      "rm -r Library",
      "test -s Library/drydraw/guids-2 && test -s Library/drydraw/references-2",
      "rm -r Library; cp -r .git/stale Library",
      "for file in Library/drydraw/*; do printf XXXXXXXX | dd of=$file bs=1 seek=60 conv=notrunc 2>/dev/null; done",
      "for file in Library/drydraw/*; do head -c 40 $file > cut; mv cut $file; done",
      fmt::format("rm -r Library; {0} > .git/one & {0} > .git/two & wait; cmp .git/one .git/two", lint),
      "rm -r Library; echo > Library"};
  for (const std::string& mishap : mishaps) {
    game.must(mishap);
    EXPECT_EQ(game.shell(lint).out, expected) << mishap;
  }
}

TEST_F(Staged, SinceComparesWithTheMergeBase) {
  game.must("git branch feature");
  game.prefab("Credits", {"l0", "l1", "l2"});
  game.commit_unchecked();
  game.must("git checkout -q feature");
  EXPECT_EQ(game.must("drydraw lint --since main"), "drydraw: No screen is affected.\n");
  game.spoil_button();
  game.commit_unchecked();
  game.prefab("Button", {"c0"});
  const RunResult result = game.shell("drydraw lint --since main --format json");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(rechecked(result.json()), ElementsAre("Button", "Menu", "Shop"));
  EXPECT_THAT(rechecked(game.shell("drydraw lint --since main Assets/UI/Shop.prefab --format json").json()),
              ElementsAre("Shop"));
  const RunResult unknown = game.shell("drydraw lint --since origin/nowhere");
  EXPECT_EQ(unknown.exit_code, 2);
  EXPECT_THAT(unknown.err, HasSubstr("no commit 'origin/nowhere'"));
}

}  // namespace

}  // namespace drydraw::lint
