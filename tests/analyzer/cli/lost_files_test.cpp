#include <gmock/gmock.h>

#include <future>

#include "analyzer/platform/folder_lock.h"
#include "tests/support/git_game.h"

namespace drydraw::cli {

namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

TEST(Output, NeverReplacesAnInputAnAssetOrAReadOnlyFile) {
  const TempProject demo("demo");
  const std::string shop = "Assets/UI/Shop.prefab";
  demo.write("edits.yaml", "- hide: Shop");
  demo.write("drydraw.yaml", "version: 1");
  demo.write("locked.txt", "mine");
  fs::permissions(demo.root() / "locked.txt", fs::perms::owner_read);
  for (const auto& [output, cause] : {std::pair{"Assets/UI/Shop.prefab", "input"},
                                      {"./edits.yaml", "input"},
                                      {"drydraw.yaml", "input"},
                                      {"Assets/UI/Hud.prefab", "Unity asset"},
                                      {"Assets/Art/Items/key.png", "Unity asset"},
                                      {"Assets/UI.meta", "Unity asset"},
                                      {"ProjectSettings/ProjectVersion.txt", "Unity asset"},
                                      {"locked.txt", "read-only"}}) {
    const std::string before = demo.read(output);
    const RunResult result = demo.run({"whatif", shop, "--edits", "edits.yaml", "-o", output});
    EXPECT_EQ(result.exit_code, 2) << output;
    EXPECT_THAT(result.err, HasSubstr(cause)) << output;
    EXPECT_EQ(demo.read(output), before);
  }
  for (int round = 0; round < 2; ++round) EXPECT_EQ(demo.run({"export", shop, "-o", "out/Shop.xml"}).exit_code, 0);
}

TEST(Output, IsFoundBadBeforeAnythingChanges) {
  const TempProject demo("demo");
  const std::string before = demo.read("Assets/UI/Leaderboard.prefab");
  demo.write("file", "");
  for (const char* output : {"Assets", "file/summary.txt", "Assets/UI/Leaderboard.prefab"}) {
    EXPECT_EQ(demo.run({"fix", "-o", output}).exit_code, 2) << output;
    EXPECT_EQ(demo.read("Assets/UI/Leaderboard.prefab"), before);
  }
}

TEST(Output, OfAReportReplacesOnlyAReport) {
  const GitGame game;
  for (const std::string name : {"index.html", "digest.md", "screens.js"}) {
    game.write("docs/" + name, "my own");
    EXPECT_THAT(game.run({"report", "-o", "docs"}).err, HasSubstr("was not written by a report"));
    EXPECT_EQ(game.run({"report", "--format", "html", "-o", "docs/" + name}).exit_code, 2);
    EXPECT_EQ(game.read("docs/" + name), "my own");
    EXPECT_FALSE(fs::exists(game.root() / "docs/drydraw.css"));
    game.remove("docs/" + name);
  }
  for (int round = 0; round < 2; ++round) EXPECT_EQ(game.run({"report", "-o", "docs"}).exit_code, 0);
}

TEST(Writers, WaitForEachOtherAndKeepBothEdits) {
  const TempProject demo("demo");
  const std::string shop = "Assets/UI/Shop.prefab";
  const std::string before = demo.read(shop);
  const auto hide = [&](const char* path) {
    return std::async(std::launch::async, [&, path] { return demo.run({"whatif", shop, "--hide", path, "--apply"}); });
  };
  std::optional<platform::FolderLock> lock(std::in_place, demo.root(), [] {});
  std::array writers{hide("Shop/Background"), hide("Shop/Window/Items")};
  EXPECT_EQ(writers[0].wait_for(std::chrono::milliseconds(200)), std::future_status::timeout);
  EXPECT_EQ(demo.read(shop), before);
  lock.reset();
  for (auto& writer : writers) EXPECT_EQ(writer.get().exit_code, 0);
  const std::string xml = demo.run({"export", shop}).out;
  for (const char* name : {"Background", "Items"})
    EXPECT_THAT(xml, testing::ContainsRegex(std::string(name) + R"re("( id="[^"]+")? active="false")re"));
}

TEST(Patch, AppliesThroughALinkedFolder) {
  const GitGame game;
  std::error_code no_links;
  fs::rename(game.root() / "Assets/Art", game.root() / "Shared");
  fs::create_directory_symlink("../Shared", game.root() / "Assets/Art", no_links);
  if (no_links) GTEST_SKIP();
  game.write("drydraw.yaml", "import_policy: [{name: Small, pattern: l0.png, max_size: 32}]");
  game.must("git init -q && git add -A && drydraw fix --unsafe --diff >fix.patch && git apply fix.patch");
  EXPECT_THAT(game.read("Shared/Loose/l0.png.meta"), HasSubstr("maxTextureSize: 32"));
}

}  // namespace

}  // namespace drydraw::cli
