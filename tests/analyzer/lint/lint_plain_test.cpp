#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "analyzer/config/lint_config.h"
#include "analyzer/lint/baseline.h"
#include "tests/support/git_game.h"
#include "tests/support/prefab_writer.h"

namespace drydraw::lint {

namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> lint_errors(const GitGame& game, std::vector<std::string> arguments = {}) {
  arguments.insert(arguments.begin(), "lint");
  return findings_at(game.json(arguments), "error");
}

TEST(LintConfig, EveryBudgetIsChecked) {
  const GitGame game;
  game.write("drydraw.yaml",
             "moving: [Shop/c1]\nbudgets: {draw_calls: 0, texture_mib: 0.001, game_objects: 2, vertices: 4, "
             "rebuild_vertices: 4, overdraw: 0}\n");
  EXPECT_THAT(
      lint_errors(game, {"Assets/UI/Shop.prefab"}),
      ElementsAre("draw-call-budget Shop.prefab", "game-object-budget Shop.prefab", "overdraw-budget Shop.prefab",
                  "rebuild-budget Shop.prefab", "texture-budget Shop.prefab", "vertex-budget Shop.prefab"));
}

TEST(LintConfig, ASceneWithoutUiHasTheDefaultObjectBudget) {
  const GitGame game;
  PrefabWriter scene;
  for (int count = 0; count < 10'001; ++count) scene.object(PrefabWriter::kRoot, "Rock");
  game.add_asset("Assets/World.unity", scene.str());
  EXPECT_THAT(lint_errors(game), ElementsAre("game-object-budget World.unity"));
}

TEST(LintConfig, OverridesGoByPathScreenAndDevice) {
  const GitGame game;
  game.spoil_button();
  game.write("drydraw.yaml", R"(
budgets: {draw_calls: 2}
overrides:
  - {path: 'assets\ui', budgets: {draw_calls: 3}}
  - {screen: menu, budgets: {draw_calls: none}}
  - {device: mali-400, screen: "S*", rules: {draw-call-budget: warning}}
)");
  EXPECT_THAT(lint_errors(game), ElementsAre("draw-call-budget Shop.prefab"));
  EXPECT_THAT(lint_errors(game, {"--device", "mali-400"}), Not(Contains("draw-call-budget Shop.prefab")));
  EXPECT_THAT(game.run({"lint", "--device", "mali-400,android-astc", "--all"}).out,
              HasSubstr("On android-astc: 4 draw calls"));
}

TEST(LintConfig, ExcludedFilesCanStillBeReferredTo) {
  const GitGame game;
  game.spoil_button();
  game.write("drydraw.yaml", "budgets: {draw_calls: 2}\nexclude: [Assets/UI/Button.prefab, Assets/Art]\n");
  EXPECT_THAT(lint_errors(game), ElementsAre("draw-call-budget Menu.prefab", "draw-call-budget Shop.prefab"));
}

TEST(LintConfig, SuppressionsNeedAReasonAndAUse) {
  const GitGame game;
  game.prefab("Credits", {"gone"});
  game.write("drydraw.yaml",
             "suppress:\n- {rule: broken-reference, file: Credits.prefab, object: Credits/gone, reason: set by "
             "script}\n- {rule: broken-reference, file: Shop.prefab, reason: old}\n");
  const Json result = game.json({"lint"});
  EXPECT_THAT(findings_at(result, "error"), IsEmpty());
  EXPECT_THAT(findings_at(result, "warning"), ElementsAre("unused-suppression drydraw.yaml"));
  EXPECT_EQ(result["findings"][0]["line"], 3);
  EXPECT_THAT(findings_at(game.json({"lint", "Assets/UI/Credits.prefab"}), "warning"), IsEmpty());
}

TEST(LintConfig, MistakesNameTheirLine) {
  const GitGame game;
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"budgets: {drawcalls: 3}", "draw_calls"},
      {"budgets: {game_objects: 10.000}", "whole number"},
      {"budgets: {texture_mib: -1}", "from 0"},
      {"rules: {loose-sprite: off}", "loose-sprites"},
      {"rules: {loose-sprites: fatal}", "level"},
      {"suppress: [{rule: loose-sprites}]", "reason"},
      {"overrides: [{device: mali400, budgets: {draw_calls: 1}}]", "mali-400"},
      {"overrides: [{budgets: {draw_calls: 1}}]", "needs a `path`"}};
  for (const auto& [text, hint] : mistakes) {
    game.write("drydraw.yaml", "\n" + text);
    const RunResult result = game.run({"lint"});
    EXPECT_EQ(result.exit_code, 2) << text;
    EXPECT_THAT(result.err, AllOf(HasSubstr("drydraw.yaml:2"), HasSubstr(hint)));
  }
}

TEST(Baseline, AcceptsAnAmountAndSurvivesRenamesAndMerges) {
  const GitGame game;
  game.prefab("Credits", {"l0", "l1", "l2", "l3"});
  EXPECT_EQ(game.run({"lint"}).exit_code, 1);
  ASSERT_EQ(game.run({"baseline"}).exit_code, 0);
  const std::string written = game.read("drydraw-baseline.jsonl");
  EXPECT_THAT(written, AllOf(testing::StartsWith("{\"version\":1}\n"), HasSubstr(guid_of("Assets/UI/Credits.prefab"))));
  EXPECT_THAT(game.json({"lint"})["findings"], IsEmpty());
  EXPECT_EQ(game.run({"lint", "--no-baseline"}).exit_code, 1);
  game.run({"baseline"});
  EXPECT_EQ(game.read("drydraw-baseline.jsonl"), written);

  game.prefab("Credits", {"l0", "l1", "l2", "l3", "l4"});
  EXPECT_THAT(lint_errors(game), ElementsAre("draw-call-budget Credits.prefab"));
  game.prefab("Credits", {"l0", "l1", "l2"});
  game.must("for end in '' .meta; do mv Assets/UI/Credits.prefab$end Assets/Team.prefab$end; done");
  game.write("drydraw-baseline.jsonl", "\xEF\xBB\xBF" + written + "<<<<<<< ours\r\n\r\n" + written);
  const RunResult merged = game.run({"lint"});
  EXPECT_EQ(merged.exit_code, 0);
  EXPECT_THAT(merged.err, HasSubstr("damaged"));

  game.remove("Assets/Team.prefab");
  game.remove("Assets/Team.prefab.meta");
  EXPECT_GT(game.json({"lint"})["stale_baseline_entries"], 0);
  EXPECT_EQ(game.run({"lint"}).exit_code, 0);
  game.write("drydraw-baseline.jsonl", "{\"version\":2}\n");
  EXPECT_THAT(game.run({"lint"}).err, HasSubstr("format version 2"));
}

TEST(Overlay, JudgesAChangeThatIsNotSubmitted) {
  const GitGame game;
  game.spoil_button();
  game.write(".change/Assets/UI/Button.prefab", game.read("Assets/UI/Button.prefab"));
  game.prefab("Button", {"c0"});
  const std::vector<std::string> arguments{"--files-from", "list", "--overlay", ".change"};
  for (const std::string list : {"Assets/UI/Button.prefab",
                                 "\xEF\xBB\xBF"
                                 "Assets\\UI\\Button.prefab\r\n\r\n",
                                 "U   Assets/UI/Button.prefab\n_U  Assets/Art/\n"}) {
    game.write("list", list);
    EXPECT_THAT(
        lint_errors(game, arguments),
        ElementsAre("draw-call-budget Button.prefab", "draw-call-budget Menu.prefab", "draw-call-budget Shop.prefab"));
  }
  for (const std::string list :
       {"Assets/Art/Loose/l0.png\nAssets/Art/Loose/l0.png.meta\n", "D   Assets/Art/Loose/\n"}) {
    game.write("list", list);
    EXPECT_THAT(lint_errors(game, arguments), ElementsAre("broken-reference Credits.prefab"));
  }
  game.write("list", "//depot/Assets/UI/Shop.prefab\n");
  EXPECT_THAT(game.run({"lint", "--files-from", "list", "--overlay", ".change"}).err, HasSubstr("list:1"));
  game.write("list", "U   Assets/UI/Shop.prefab\n");
  EXPECT_THAT(game.run({"lint", "--files-from", "list", "--overlay", ".change"}).err,
              HasSubstr("the overlay has no copy"));
}

TEST(Overlay, AListAloneChecksWhatItReaches) {
  const GitGame game;
  game.spoil_button();
  game.prefab("Credits", {"gone"});
  game.write("list", GitGame::sprite("c2"));
  EXPECT_THAT(lint_errors(game, {"--files-from", "list"}),
              ElementsAre("draw-call-budget Menu.prefab", "draw-call-budget Shop.prefab"));
  EXPECT_EQ(game.shell("drydraw lint --files-from - < list").exit_code, 1);
}

class LintFormats : public testing::Test {
 protected:
  LintFormats() {
    game.start();
    game.spoil_button();
    game.prefab("a,b 100% <i>&[{0}]|界", {"gone"});
    game.must("git add -A");
  }

  std::string as(const std::string& format) const { return game.shell("drydraw lint --staged --format " + format).out; }

  GitGame game;
};

TEST_F(LintFormats, SarifPointsAtTheCauseAndKeepsItsFingerprints) {
  const auto results_of = [&] { return Json::parse(as("sarif")).at("runs").at(0).at("results"); };
  const auto result_in = [](const Json& results, std::string_view screen) {
    return *std::ranges::find_if(results, [&](const Json& result) {
      return result["level"] == "error" && result["message"]["text"].get<std::string>().starts_with(screen);
    });
  };
  const Json shop = result_in(results_of(), "Shop");
  EXPECT_EQ(shop["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "Assets/UI/Button.prefab");
  EXPECT_GT(shop["locations"][0]["physicalLocation"]["region"]["startLine"], 1);
  EXPECT_THAT(result_in(results_of(), "a,b").dump(),
              AllOf(HasSubstr("a%2Cb%20100%25%20%3Ci%3E%26%5B%7B0%7D%5D%7C%E7%95%8C.prefab"), HasSubstr("{{0}}")));
  game.prefab("Button", {"l4", "l1", "l2", "l3"});
  game.must("git add -A; for end in '' .meta; do git mv Assets/UI/Shop.prefab$end Assets/Store.prefab$end; done");
  EXPECT_EQ(result_in(results_of(), "Store")["partialFingerprints"], shop["partialFingerprints"]);
}

TEST_F(LintFormats, GitHubEscapesPropertiesAndMessages) {
  EXPECT_THAT(as("github"), AllOf(HasSubstr("::error file=Assets/UI/a%2Cb 100%25 <i>&[{0}]|界.prefab,line="),
                                  HasSubstr("%0ACause: Button.prefab")));
}

TEST_F(LintFormats, GitLabAndJUnitCarryEveryFinding) {
  const Json findings = Json::parse(as("json")).at("findings");
  std::set<std::string> fingerprints;
  for (const Json& issue : Json::parse(as("gitlab"))) {
    fingerprints.insert(issue.at("fingerprint").get<std::string>());
    EXPECT_THAT(issue.at("severity").get<std::string>(), testing::AnyOf("major", "minor", "info"));
    EXPECT_GE(issue.at("location").at("lines").at("begin"), 1);
    EXPECT_THAT(issue.at("location").at("path").get<std::string>(), testing::StartsWith("Assets/"));
  }
  EXPECT_EQ(fingerprints.size(), findings.size());
  pugi::xml_document junit;
  ASSERT_TRUE(junit.load_string(as("junit").c_str()));
  EXPECT_EQ(junit.select_nodes("/testsuites/testsuite/testcase").size(), findings.size() + 1);
  EXPECT_EQ(junit.select_nodes("//failure").size(), 4);
  EXPECT_EQ(junit.child("testsuites").child("testsuite").attribute("failures").as_int(), 4);
}

TEST_F(LintFormats, MarkdownHasEachScreensBeforeAndAfter) {
  EXPECT_THAT(as("markdown"), AllOf(HasSubstr("drydraw: failed"), HasSubstr("| 1 → 4 |"), Not(HasSubstr("<i>")),
                                    Not(HasSubstr("]|界"))));
}

TEST_F(LintFormats, ASuggestionSavesWhatItSays) {
  const Json findings = Json::parse(as("json")).at("findings");
  const Json shop = *std::ranges::find_if(findings, [](const Json& finding) {
    return finding["rule"] == "draw-call-budget" && finding["file"] == "Assets/UI/Shop.prefab";
  });
  game.write("edits.json", Json{{"edits", shop["edits"]}}.dump());
  const Json tried = game.json({"whatif", "Assets/UI/Shop.prefab", "--edits", "edits.json"});
  EXPECT_GT(shop["saving"]["draw_calls"], 0);
  EXPECT_EQ(tried["before"]["draw_calls"].get<int>() - tried["after"]["draw_calls"].get<int>(),
            shop["saving"]["draw_calls"]);
}

}  // namespace

}  // namespace drydraw::lint
