#include "analyzer/history/history.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <ctime>

#include "analyzer/changes/change.h"
#include "analyzer/history/commits.h"
#include "analyzer/history/recorder.h"
#include "tests/support/git_game.h"

namespace drydraw::history {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void commit_weeks_ago(const GitGame& game, int weeks) {
  game.must(fmt::format("git init -q; git add -A; GIT_COMMITTER_DATE='@{} +0000' git commit -qm work --allow-empty",
                        std::time(nullptr) - weeks * 7 * 86'400));
}

std::vector<int> draw_call_trend(const GitGame& game) {
  std::vector<int> trend;
  for (const Json history = game.json({"history", "show"}); const Json& snapshot : history.at("snapshots"))
    trend.push_back(snapshot["totals"]["draw_calls"]);
  return trend;
}

TEST(History, ATotalThatLeavesOutUnknownSizesSaysSo) {
  const GitGame game;
  game.remove("Assets/Art/Loose/l0.png");
  game.must("drydraw history record");
  const Json totals = game.json({"history", "show"})["snapshots"].at(0)["totals"];
  EXPECT_TRUE(totals["texture_bytes"].is_null());
  EXPECT_GT(totals["texture_bytes_known"], 0);
  EXPECT_THAT(game.must("drydraw history show"), HasSubstr("≥ "));
  EXPECT_THAT(game.must("drydraw report --format markdown"), HasSubstr("**, at least"));
  EXPECT_THAT(game.must("drydraw report --format html"), HasSubstr("(known sizes only)"));
}

TEST(History, RecordsACommitOnceWithoutItsParts) {
  const GitGame game;
  game.start();
  game.spoil_button();
  game.must("drydraw history record");
  const std::string written = game.read("drydraw-history.jsonl");
  EXPECT_THAT(game.must("drydraw history record"), HasSubstr("already"));
  EXPECT_EQ(game.read("drydraw-history.jsonl"), written);
  const Json snapshot = game.json({"history", "show"})["snapshots"].at(0);
  EXPECT_EQ(snapshot["commit"].get<std::string>() + '\n', game.must("git rev-parse HEAD"));
  // Shop, Menu and Credits as committed. The first two share one atlas, and Button is their part.
  EXPECT_EQ(snapshot["totals"]["draw_calls"], 3);
  EXPECT_EQ(snapshot["totals"]["game_objects"], 5 + 4 + 2);
  game.prefab("Button", {"c0"});
  const auto bytes_of = [&](const std::string& file) { return game.screen(file)["texture_bytes"].get<int>(); };
  EXPECT_EQ(snapshot["totals"]["texture_bytes"],
            bytes_of("Assets/UI/Shop.prefab") + bytes_of("Assets/UI/Credits.prefab"));
  EXPECT_THAT(game.run({"history", "show", "--format", "csv"}).out, testing::StartsWith("date,commit,device,"));
}

TEST(History, BackfillsTheLastCommitOfEachWeek) {
  const GitGame game;
  commit_weeks_ago(game, 9);
  commit_weeks_ago(game, 3);
  game.prefab("Credits", {"l0", "l1"});
  commit_weeks_ago(game, 3);
  game.spoil_button();
  commit_weeks_ago(game, 0);
  game.must("drydraw history record; drydraw history backfill --weeks 4");
  EXPECT_THAT(draw_call_trend(game), ElementsAre(4, 10));
  EXPECT_EQ(game.must("git status --porcelain"), "?? drydraw-history.jsonl\n");
  game.must("drydraw history backfill --weeks 10");
  EXPECT_THAT(draw_call_trend(game), ElementsAre(3, 4, 10));
}

TEST(History, WeeksStartOnMonday) {
  constexpr std::int64_t kMonday = 1'704'067'200;
  ASSERT_EQ(utc_date(kMonday), "2024-01-01T00:00:00Z");
  const std::vector<DatedCommit> line{{"monday", kMonday}, {"sunday", kMonday - 1}, {"saturday", kMonday - 90'000}};
  EXPECT_EQ(last_of_each_week(line, 1, kMonday + 5).size(), 1);
  EXPECT_EQ(last_of_each_week(line, 2, kMonday + 5).front().id, "sunday");
}

TEST(History, ReusingScreensGivesWhatAFullRunGives) {
  const GitGame game;
  game.start();
  const changes::GitProject project{std::make_shared<GitRepository>(game.root()), game.root()};
  const Workspace configured(std::make_shared<WorkingTree>(game.root()), {});
  Recorder recorder(configured);
  recorder.take(project.at("HEAD"));
  const std::vector<std::function<void()>> steps{[&] {
                                                   game.prefab("Credits", {"l1", "later"});
                                                 },
                                                 [&] { game.add_sprite(GitGame::sprite("later")); },
                                                 [&] { game.add_sprite(GitGame::sprite("cHuge"), 300, 300); },
                                                 [&] { game.must("git mv Assets/UI/Menu.prefab* Assets"); },
                                                 [&] { game.must("git rm -q Assets/Art/Common.meta"); },
                                                 [&] { game.write("Assets/UI/Shop.prefab", "broken"); },
                                                 [&] { game.must("git rm -q Assets/UI/Button.prefab*"); }};
  for (std::size_t step = 0; step < steps.size(); ++step) {
    steps[step]();
    game.commit_unchecked();
    EXPECT_TRUE(recorder.take(project.at("HEAD")) == Recorder(configured).take(project.at("HEAD"))) << step;
    EXPECT_TRUE(step > 1 || recorder.screens_simulated() == 5 + step);
  }
}

TEST(History, NamesADamagedLineAndKeepsTheRest) {
  const GitGame game;
  game.run({"history", "record", "--label", "101"});
  const std::string damaged =
      game.read("drydraw-history.jsonl") + "{\"version\":1,\"commit\":7}\r\n{\"version\":1,\"comm";
  game.write("drydraw-history.jsonl", damaged);
  const RunResult result = game.run({"history", "record", "--label", "102"});
  EXPECT_THAT(result.err, testing::AllOf(HasSubstr("drydraw-history.jsonl:2"), HasSubstr("drydraw-history.jsonl:3")));
  EXPECT_THAT(game.read("drydraw-history.jsonl"), testing::StartsWith(damaged));
  EXPECT_THAT(draw_call_trend(game), ElementsAre(3, 3));
}

TEST(History, RefusesDeepNestingButNotBracketsInAName) {
  const GitGame game;
  game.write("drydraw-history.jsonl",
             "{\"a\":" + std::string(100'000, '[') + std::string(100'000, ']') + ",\"b\":1}\n");
  EXPECT_THAT(game.run({"history", "record", "--label", "\"" + std::string(20, '[')}).err,
              HasSubstr("nested too deeply"));
  EXPECT_THAT(draw_call_trend(game), ElementsAre(3));
}

TEST(History, MarksWhatIsNotProgress) {
  const GitGame game;
  auto marks_after = [&, label = 0](const std::string& file, const std::string& content) mutable {
    game.write(file, content);
    return game.json({"history", "record", "--label", std::to_string(++label)})["snapshots"].back()["marks"].dump();
  };
  marks_after("drydraw.yaml", "");
  EXPECT_EQ(marks_after("drydraw.yaml", "# A comment.\nbudgets: {draw_calls: 9}\n"), "[]");
  EXPECT_THAT(marks_after("drydraw.yaml", "exclude: [Menu.prefab]\n"), HasSubstr("configuration changed"));
  EXPECT_THAT(marks_after(GitGame::sprite("l0"), "version https://git-lfs.github.com/spec/v1\n"),
              HasSubstr("textures of unknown size 0 -> 1"));
  EXPECT_THAT(marks_between({.tool_version = "1"}, {.tool_version = "2"}), ElementsAre("drydraw 1 -> 2"));
}

}  // namespace

}  // namespace drydraw::history
