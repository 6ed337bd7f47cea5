#include "analyzer/lint/hook.h"

#include <gmock/gmock.h>

#include "analyzer/source/disk.h"
#include "tests/support/git_game.h"

namespace drydraw::lint {

namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Hook, ChecksTheFirstCommitOfAProjectInASubfolder) {
  const GitGame game;
  game.spoil_button();
  game.must(
      R"(mkdir "it's 游戏"; mv Assets ProjectSettings drydraw.yaml "it's 游戏"; git init -q; drydraw hook install)");
  EXPECT_THAT(game.commit().err, HasSubstr("3 errors"));
  EXPECT_THAT(game.shell("drydraw lint --staged --format github").out, HasSubstr("::error file=it's 游戏/Assets/UI/"));
  game.write("it's 游戏/drydraw.yaml", "");
  EXPECT_EQ(game.commit().exit_code, 0);
}

TEST(Hook, WorksInAProjectThatIsASubmodule) {
  const GitGame game;
  game.must(
      "mkdir Game; mv Assets ProjectSettings drydraw.yaml Game; git -C Game init -q; git -C Game add -A; git -C Game "
      "commit -qm game\n"
      "git init -q; git submodule -q add ./Game Game; git submodule -q absorbgitdirs; git commit -qm all; drydraw hook "
      "install");
  EXPECT_THAT(game.shell("cd Game && git rm -q Assets/Art/Loose/l0.png* && git commit -qm change").err,
              HasSubstr("1 error"));
}

TEST(Hook, KeepsTheOneThatIsThere) {
  for (const std::string old : {"#!/bin/sh\necho ran as ${0##*/} >&2\nexit 0\n",
                                "#!/usr/bin/env python3\nimport sys\nprint('ran', file=sys.stderr)\n"}) {
    const GitGame game;
    game.must("git init -q; git config core.hooksPath .githooks");
    game.write(".githooks/pre-commit", old);
    game.must("chmod +x .githooks/pre-commit; drydraw hook install");
    const std::string installed = game.read(".githooks/pre-commit");
    game.must("drydraw hook install");
    EXPECT_EQ(game.read(".githooks/pre-commit"), installed);
    EXPECT_THAT(game.commit().err,
                testing::AllOf(HasSubstr("drydraw: "), HasSubstr("ran"), Not(HasSubstr("as pre-commit."))));
    game.spoil_button();
    EXPECT_EQ(game.commit().exit_code, 1);
    game.must("drydraw hook uninstall");
    EXPECT_EQ(game.read(".githooks/pre-commit"), old);
  }
}

TEST(Hook, RunsUnderThePreCommitFramework) {
  const GitGame game;
  game.write(".tool/.pre-commit-hooks.yaml", read_file(source_path(".pre-commit-hooks.yaml")).value());
  game.must(R"sh(cd .tool; git init -q; git add -A; git commit -qm tool; cd ..; printf '.tool\n.home\n' > .gitignore
    printf 'repos: [{repo: %s, rev: "%s", hooks: [{id: drydraw}]}]\n' "$PWD/.tool" "$(git -C .tool rev-parse HEAD)" > .pre-commit-config.yaml
    git init -q; git add -A; git commit -qm start; pre-commit install)sh");
  // A deletion alone gives the framework no file name to pass.
  const RunResult result = game.shell("git rm -q Assets/Art/Loose/l0.png* && git commit -qm change");
  EXPECT_EQ(result.exit_code, 1);
  EXPECT_THAT(result.err, HasSubstr("l0.png was deleted"));
  game.prefab("Credits", {"l1"});
  EXPECT_EQ(game.commit().exit_code, 0);
}

}  // namespace

}  // namespace drydraw::lint
