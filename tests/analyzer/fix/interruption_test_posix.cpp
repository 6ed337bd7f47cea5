#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <cstdlib>
#include <sstream>

#include "analyzer/cli/commands.h"
#include "analyzer/platform/process.h"
#include "analyzer/source/disk.h"
#include "analyzer/writeback/transaction.h"
#include "reports/fix/formats.h"
#include "tests/support/ngui_panels.h"

namespace drydraw::fix {

namespace {

using Snapshot = std::map<std::string, std::string>;

Snapshot snapshot_of(const TempProject& project, bool with_hidden = true) {
  Snapshot files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(project.root())) {
    const std::string path = platform::to_utf8(entry.path().lexically_relative(project.root()));
    if (entry.is_regular_file() && (with_hidden || !platform::to_utf8(entry.path().filename()).starts_with('.')))
      files[path] = project.read(path);
  }
  return files;
}

/// A small panel, which is staged first, and one larger than the limit that the tests put on files.
class Interruption : public testing::Test {
 protected:
  Interruption() {
    // The child must work on the parent's folder, not run the test again in one of its own.
    GTEST_FLAG_SET(death_test_style, "fast");
    add_widget_textures(project, 3);
    project.add_asset("Assets/A.prefab", random_panel(1, 8, 3, {900, 900}));
    project.add_asset("Assets/B.prefab", random_panel(2, 80, 3, {900, 900}));
    original = snapshot_of(project);
  }

  /// Past the limit, a write kills the process, or fails as on a full disk when the signal is ignored.
  [[noreturn]] void fix_with_little_room(bool survives) const {
    const rlimit none{0, 0};
    const rlimit room{20000, 20000};
    setrlimit(RLIMIT_CORE, &none);
    setrlimit(RLIMIT_FSIZE, &room);
    static_cast<void>(std::signal(SIGXFSZ, survives ? SIG_IGN : SIG_DFL));
    const RunResult result = project.run({"fix", "--no-cache", "--jobs", "1"});
    static_cast<void>(std::fputs(result.err.c_str(), stderr));
    std::_Exit(result.exit_code);
  }

  TempProject project;
  Snapshot original;
};

TEST_F(Interruption, AFullDiskChangesNothing) {
  EXPECT_EXIT(fix_with_little_room(true), testing::ExitedWithCode(2),
              "B.prefab cannot be written.*no file was changed");
  EXPECT_EQ(snapshot_of(project), original);
}

TEST_F(Interruption, AFixKilledWhileWritingLosesNothing) {
  EXPECT_EXIT(fix_with_little_room(false), testing::KilledBySignal(SIGXFSZ), "");
  EXPECT_EQ(snapshot_of(project, false), original);
  const RunResult again = project.run({"fix", "--no-cache"});
  EXPECT_THAT(again.err, testing::HasSubstr("interrupted"));
  EXPECT_THAT(again.out, testing::HasSubstr("Changed 2 files"));
  EXPECT_EQ(snapshot_of(project).size(), original.size());
}

TEST_F(Interruption, AKillAfterAnyStepEndsWithAllOrNothing) {
  const std::vector<FileUpdate> changes{{"Assets/A.prefab", original["Assets/A.prefab"], "a"},
                                        {"Assets/B.prefab", original["Assets/B.prefab"], "b"},
                                        {"Assets/New/c", std::nullopt, "c"}};
  Snapshot complete = original;
  for (const FileUpdate& change : changes) complete[change.path] = change.after;
  for (int steps = 1; steps <= 8; ++steps) {
    const auto write_until_killed = [&] {
      writeback::write_together(project.root(), changes, [left = steps]() mutable {
        if (--left == 0) static_cast<void>(std::raise(SIGKILL));
      });
    };
    EXPECT_EXIT(write_until_killed(), testing::KilledBySignal(SIGKILL), "");
    for (const auto& [path, content] : snapshot_of(project, false))
      EXPECT_TRUE(content == complete[path] || content == original.at(path));
    EXPECT_EQ(writeback::recover_interrupted_write(project.root()),
              steps < 5 ? writeback::Recovery::Discarded : writeback::Recovery::Completed);
    EXPECT_EQ(snapshot_of(project), steps < 5 ? original : complete);
    project.remove("Assets/New");
    for (const auto& [path, content] : original) project.write(path, content);
  }
}

TEST_F(Interruption, AFileThatChangesMeanwhileIsSkipped) {
  std::ostringstream output;
  cli::Console console{output, output, project.root()};
  cli::Invocation run(console);
  std::string refusal;
  cli::write_back(run, false, [&](const Draft&, const writeback::WriteGuard& guard) {
    FixOutcome outcome{.changes = {{"Assets/B.prefab", original["Assets/B.prefab"], "fixed"}}};
    refusal = guard("Assets/A.prefab");
    if (refusal.empty()) outcome.changes.push_back({"Assets/A.prefab", original["Assets/A.prefab"], "fixed"});
    project.write("Assets/A.prefab", "saved by the editor");
    return outcome;
  });
  EXPECT_THAT(refusal, testing::HasSubstr("changed while"));
  EXPECT_EQ(project.read("Assets/A.prefab"), "saved by the editor");
  EXPECT_EQ(project.read("Assets/B.prefab"), "fixed");
}

TEST(PatchText, GitAppliesIt) {
  const TempProject project;
  const std::vector<FileUpdate> changes{
      {"Assets/with space.txt", "a\r\nb\r\nc", "a\r\nB\r\nc"},
      {"Assets/é \"q\".txt", "1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12", "0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n12\n13\n"},
      {"Assets/New/file", std::nullopt, "new\n"}};
  for (const FileUpdate& change : changes) {
    if (change.before) project.write(change.path, *change.before);
  }
  project.write("fix.patch", patch_text(changes));
  ASSERT_EQ(platform::Process({"git", "-C", platform::to_utf8(project.root()), "apply", "fix.patch"},
                              {"GIT_DIR", "GIT_WORK_TREE"})
                .wait(),
            0);
  for (const FileUpdate& change : changes) EXPECT_EQ(project.read(change.path), change.after);
}

}  // namespace

}  // namespace drydraw::fix
