#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "analyzer/source/disk.h"
#include "tests/hostile/capped_run.h"

namespace drydraw {

namespace {

namespace fs = std::filesystem;

/// Its output is larger than a pipe holds, so it cannot end before that is read.
const std::vector<std::string> kLongOutput{"report", "--format", "html", "--jobs", "2"};

TEST(ClosedPipe, EndsTheRunSilentlyAsItDoesOtherTools) {
  const TempProject demo("demo");
  CappedRun run(demo, kLongOutput);
  ASSERT_TRUE(run.begins_output());
  run.close_output();
  const RunResult result = run.finish();
  EXPECT_EQ(result.exit_code, -SIGPIPE);
  EXPECT_EQ(result.err, "");
}

TEST(ClosedPipe, IsAnErrorWhereTheSignalIsIgnored) {
  const TempProject demo("demo");
  const auto lose_the_reader = [] {
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));
    std::array<int, 2> ends{};
    if (pipe(ends.data()) == 0 && close(ends[0]) == 0) dup2(ends[1], STDOUT_FILENO);
  };
  const std::string hud = "Assets/UI/Hud.prefab";
  const std::vector<std::vector<std::string>> commands{{"analyze"},       {"lint"},
                                                       {"explain", hud},  {"export", hud},
                                                       {"textures"},      {"whatif", hud, "--hide", "Hud"},
                                                       {"fix", "--diff"}, {"suggest"},
                                                       {"atlas", "plan"}, {"history", "record"}};
  for (std::vector<std::string> command : commands) {
    command.insert(command.end(), {"--jobs", "2"});
    const RunResult result = CappedRun(demo, command, lose_the_reader).finish();
    EXPECT_EQ(result.exit_code, 2) << command.front();
    EXPECT_THAT(result.err, testing::HasSubstr("could not be written")) << command.front();
  }
}

TEST(CtrlC, EndsARunThatIsWaitingToWrite) {
  const TempProject demo("demo");
  CappedRun run(demo, kLongOutput);
  ASSERT_TRUE(run.begins_output());
  run.interrupt();
  const RunResult result = run.finish();
  EXPECT_EQ(result.exit_code, -SIGINT);
  EXPECT_EQ(result.err, "");
}

/// But for those whose names start with a dot.
std::map<std::string, std::string> pages_in(const fs::path& folder) {
  std::map<std::string, std::string> pages;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && !platform::to_utf8(entry.path().filename()).starts_with('.'))
      pages[platform::to_utf8(entry.path().lexically_relative(folder))] = read_file(entry.path()).value();
  }
  return pages;
}

TEST(CtrlC, LeavesOnlyWholeFilesAndASoundCache) {
  const TempProject demo("demo");
  const std::vector<std::string> report{"report", "-o", "site", "--jobs", "2"};
  const fs::path site = demo.root() / "site";
  // A pipe with no reader in the place of the last file keeps the run from ending first.
  fs::create_directory(site);
  ASSERT_EQ(mkfifo((site / "index.html").c_str(), 0600), 0);
  CappedRun run(demo, report);
  for (int waits = 0; waits < 300'000 && std::distance(fs::directory_iterator(site), {}) < 4; ++waits)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  run.interrupt();
  EXPECT_EQ(run.finish().exit_code, -SIGINT);
  const std::map<std::string, std::string> cut = pages_in(site);
  EXPECT_FALSE(cut.empty());
  demo.remove("site");
  ASSERT_EQ(CappedRun(demo, report).finish().exit_code, 0);
  const std::map<std::string, std::string> whole = pages_in(site);
  for (const auto& [name, content] : cut) EXPECT_TRUE(content == whole.at(name)) << name;
  EXPECT_EQ(demo.json({"analyze"}), demo.json({"analyze", "--no-cache"}));
}

}  // namespace

}  // namespace drydraw
