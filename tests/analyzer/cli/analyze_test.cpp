#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <sstream>
#include <thread>

#include "analyzer/cli/command.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw::cli {

namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kHud = "Assets/UI/Hud.prefab";

TEST(Analyze, ListsTheWorstFirstAndEndsWithCoverage) {
  const TempProject demo("demo");
  const RunResult result = demo.run({"analyze"});
  EXPECT_EQ(result.exit_code, 0);
  EXPECT_LT(result.out.find("Shop.prefab"), result.out.find("CommonButton.prefab"));
  EXPECT_THAT(result.out, testing::EndsWith("Read 9 screens. Every file was readable.\n"));
  EXPECT_THAT(result.out, Not(HasSubstr("\x1b")));
}

TEST(Analyze, GivesTheSameResultWithAnyThreadsOrCache) {
  const TempProject demo("demo");
  const Json expected = demo.json({"analyze", "--no-cache", "--jobs", "1"});
  EXPECT_FALSE(std::filesystem::exists(demo.root() / "Library"));
  EXPECT_EQ(demo.json({"analyze", "--jobs", "4"}), expected);
  EXPECT_EQ(demo.json({"analyze"}), expected);
  std::string cache = demo.read("Library/drydraw/images-3");
  std::ranges::replace(cache, '2', '3');
  demo.write("Library/drydraw/images-3", cache);
  EXPECT_EQ(demo.json({"analyze"}), expected);
}

TEST(Analyze, SeesAGuidThatChangedInPlaceSinceTheCacheWasWritten) {
  const TempProject demo("demo");
  const std::string meta = "Assets/UI/CommonButton.prefab.meta";
  // Files younger than a step of the clock are not cached.
  for (int tries = 0; tries < 300 && !std::filesystem::exists(demo.root() / "Library/drydraw/guids-2"); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
    ASSERT_TRUE(demo.json({"analyze"})["problems"].empty());
  }
  ASSERT_TRUE(std::filesystem::exists(demo.root() / "Library/drydraw/guids-2"));
  std::string text = demo.read(meta);
  text.replace(text.find("guid: ") + 6, 4, "0000");
  std::ofstream(demo.root() / meta, std::ios::binary) << text;
  const Json warm = demo.json({"analyze"});
  EXPECT_FALSE(warm["problems"].empty());
  EXPECT_EQ(warm, demo.json({"analyze", "--no-cache"}));
}

TEST(Analyze, WritesJsonInPiecesAsTheLibraryWritesItWhole) {
  const std::string text = TempProject("demo").run({"analyze", "--format", "json", "--elements"}).out;
  EXPECT_EQ(text, json_text(Json::parse(text)));
}

TEST(Analyze, TimingsGoToStandardErrorAndNameThePhasesThatRan) {
  const TempProject demo("demo");
  const auto timed = demo.run({"analyze", "--timings"});
  EXPECT_EQ(timed.out, demo.run({"analyze"}).out);
  for (const char* phase : {"listing files", "reading prefabs", "examining images", "simulating", "by the clock"})
    EXPECT_THAT(timed.err, testing::HasSubstr(phase));
  EXPECT_THAT(demo.run({"devices", "--timings"}).err, testing::Not(testing::HasSubstr("simulating")));
}

TEST(Analyze, TakesPathsAsPeopleTypeThem) {
  const TempProject demo("demo");
  for (const std::string& path : std::vector<std::string>{"assets\\ui\\HUD.prefab", "./Assets/UI/../UI/Hud.prefab",
                                                          (demo.root() / kHud).string()}) {
    EXPECT_EQ(demo.screen(path)["file"], kHud) << path;
  }
  const RunResult misspelt = demo.run({"analyze", "Assets/UI/Hdu.prefab"});
  EXPECT_EQ(misspelt.exit_code, 2);
  EXPECT_THAT(misspelt.err, HasSubstr("did you mean 'Assets/UI/Hud.prefab'?"));
}

TEST(Analyze, FindsTheRootAboveOrTheOnlyOneBelow) {
  const TempProject outer("demo");
  const auto run_in = [&](const std::string& folder) {
    std::ostringstream out;
    Console console{out, out, outer.root() / folder};
    run_drydraw({"analyze"}, console);
    return out.str();
  };
  EXPECT_THAT(run_in("Assets/Art"), HasSubstr("Read 9 screens"));
  std::filesystem::create_directories(outer.root() / "repo/game");
  for (const char* folder : {"Assets", "ProjectSettings"})
    std::filesystem::rename(outer.root() / folder, outer.root() / "repo/game" / folder);
  EXPECT_THAT(run_in(""), HasSubstr("Read 9 screens"));
  outer.write("repo/other/Assets/x", "");
  outer.write("repo/other/ProjectSettings/x", "");
  EXPECT_THAT(run_in(""), HasSubstr("several Unity projects here (repo/game and repo/other)"));
}

TEST(Analyze, TurnsTheScreenForAPortraitProject) {
  const TempProject project;
  project.write("ProjectSettings/ProjectSettings.asset",
                std::string(kUnityHeader) + unity_object(129, 1, "PlayerSettings", "defaultScreenOrientation: 0"));
  EXPECT_EQ(project.json({"analyze"})["resolution"], Json({1080, 1920}));
  EXPECT_EQ(project.json({"analyze", "--resolution", "800x600"})["resolution"], Json({800, 600}));
}

TEST(Analyze, WrongUsageExitsWith2AndASuggestion) {
  const TempProject project;
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"analyse"}, "did you mean 'analyze'?"},
      {{"analyze", "--device", "mali400"}, "did you mean 'mali-400'?"},
      {{"analyze", "--format", "jsn"}, "did you mean 'json'?"},
      {{"analyze", "--resolution", "0x5"}, "1920x1080"}};
  for (const auto& [arguments, message] : cases) {
    const RunResult result = project.run(arguments);
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(message));
  }
}

TEST(BadInput, IsNamedWithItsCauseAndTheRestIsAnalysed) {
  const TempProject demo("demo");
  const std::string good = demo.read(kHud);
  const std::vector<std::pair<std::string, std::string>> cases{
      {std::string("\0\0\1\2\0\0\0\x11", 8), "is binary"},
      {"", "is empty"},
      {"version https://git-lfs.github.com/spec/v1\n", "is a Git LFS pointer"},
      {good + "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n", "merge conflict"},
      {good.substr(0, good.find("{fileID", 3000) + 4), "cut short"},
      {good.substr(0, good.find("--- !u!", 3000)), "cut short"}};
  for (const auto& [content, cause] : cases) {
    demo.add_asset("Assets/Bad.prefab", content);
    const Json result = demo.json({"analyze"});
    ASSERT_EQ(result["problems"].size(), 1U) << cause;
    EXPECT_EQ(result["problems"][0]["file"], "Assets/Bad.prefab");
    EXPECT_THAT(result["problems"][0]["message"], HasSubstr(cause));
    EXPECT_EQ(result["screens"].size(), 9U) << cause;
    EXPECT_EQ(demo.run({"analyze", "Assets/Bad.prefab"}).exit_code, 2) << cause;
  }
}

TEST(BadInput, MissingDuplicateAndConflictedGuidsAreNamed) {
  const TempProject demo("demo");
  demo.write("Assets/UI/Zed.prefab", demo.read(kHud));
  EXPECT_THAT(demo.json({"analyze"})["problems"].dump(), HasSubstr("has no .meta file"));
  demo.write("Assets/UI/Zed.prefab.meta", demo.read(std::string(kHud) + ".meta"));
  EXPECT_THAT(demo.json({"analyze"})["problems"].dump(), HasSubstr("has the same GUID as Assets/UI/Hud.prefab"));
  demo.write("Assets/UI/Zed.prefab.meta", "fileFormatVersion: 2\n<<<<<<<< HEAD\nguid: " + guid_of("a") +
                                              "\n========\nguid: " + guid_of("b") + "\n>>>>>>>> x\n");
  const Json result = demo.json({"analyze"});
  EXPECT_EQ(result["problems"].at(0)["message"], "line 2: has an unresolved merge conflict");
  EXPECT_EQ(result["screens"].size(), 10U);
}

TEST(BadInput, WindowsLineEndsAndAByteOrderMarkChangeNothing) {
  const TempProject demo("demo");
  const Json expected = demo.json({"analyze", "--elements"});
  for (const auto& entry : std::filesystem::recursive_directory_iterator(demo.root())) {
    if (!entry.is_regular_file() || entry.path().extension() == ".png") continue;
    const std::string path = entry.path().lexically_relative(demo.root()).generic_string();
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : demo.read(path)) text += letter == '\n' ? "\r\n" : std::string(1, letter);
    std::ofstream(entry.path(), std::ios::binary) << text;
  }
  EXPECT_EQ(demo.json({"analyze", "--elements"}), expected);
}

TEST(BadInput, NamesStayText) {
  const TempProject project;
  PrefabWriter prefab;
  prefab.image(PrefabWriter::kRoot, "\"\\e[2J\xff\"", {{0, 0}, {9, 9}});
  project.add_asset("Assets/=a,\"b\"|<i>\x1b.prefab", prefab.str());
  EXPECT_THAT(project.run({"analyze"}).out, Not(HasSubstr("\x1b")));
  EXPECT_THAT(project.run({"analyze", "--format", "csv"}).out, HasSubstr("\"Assets/=a,\"\"b\"\"|<i>"));
  EXPECT_THAT(project.run({"analyze", "--format", "markdown"}).out, HasSubstr("\\|\\<i\\>"));
  EXPECT_EQ(project.json({"analyze", "--elements"})["screens"][0]["elements"][0]["path"], "\x1b\\[2J\uFFFD");
}

TEST(BadInput, DeepHierarchyIsRefusedAndNanIsUnknown) {
  const TempProject project;
  PrefabWriter deep;
  for (PrefabWriter::Id id = PrefabWriter::kRoot; id < 100 * 20'000;) id = deep.rect(id, "n");
  project.add_asset("Assets/Deep.prefab", deep.str());
  PrefabWriter odd;
  odd.script(odd.rect(PrefabWriter::kRoot, "n", {}, "m_SizeDelta: {x: NaN, y: Infinity}"), "Image");
  project.add_asset("Assets/Odd.prefab", odd.str());
  const Json result = project.json({"analyze", "--elements"});
  EXPECT_THAT(result["problems"].dump(), HasSubstr("more than 1000 deep"));
  EXPECT_THAT(result["screens"].at(0)["unknown"].dump(), HasSubstr("NaN or Infinity"));
}

TEST(BadInput, SymlinkLoopEnds) {
  const TempProject demo("demo");
  std::error_code unsupported;
  std::filesystem::create_directory_symlink(demo.root() / "Assets", demo.root() / "Assets/UI/loop", unsupported);
  if (unsupported) GTEST_SKIP() << unsupported.message();
  EXPECT_EQ(demo.json({"analyze"})["screens"].size(), 9U);
}

}  // namespace

}  // namespace drydraw::cli
