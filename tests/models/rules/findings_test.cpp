#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <iterator>

#include "analyzer/source/disk.h"
#include "models/edits/edit_kinds.h"
#include "models/rules/check.h"
#include "models/rules/techniques.h"
#include "reports/usage/formats.h"
#include "tests/models/rules/rule_project.h"

namespace drydraw::rules {

namespace {

using testing::HasSubstr;

TEST(DemoFindings, EverySavingIsWhatWhatifGives) {
  const TempProject demo("demo");
  std::set<std::string> priced;
  const Json findings = demo.json({"lint"}).at("findings");
  for (const Json& finding : findings) {
    if (finding.at("edits").empty()) continue;
    expect_saving(demo, finding.at("file"), finding.at("edits"), finding.at("saving"));
    priced.insert(finding.at("rule").get<std::string>());
  }
  EXPECT_THAT(priced, testing::IsSupersetOf({"loose-sprites", "stencil-mask", "off-plane", "invisible-graphic",
                                             "barely-used-atlas", "uncompressed-texture", "compression-fallback",
                                             "hidden-textures", "live-anchors"}));
}

TEST(DemoFindings, ASharedCauseIsReportedOnceWithItsScreens) {
  std::vector<Json> found;
  const Json findings = TempProject("demo").json({"lint"}).at("findings");
  std::ranges::copy_if(findings, std::back_inserter(found),
                       [](const Json& finding) { return finding.at("rule") == "off-plane"; });
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].at("cause_file"), "Assets/UI/Hud.prefab");
  EXPECT_EQ(found[0].at("also_affects").size(), 1);
}

TEST(DemoFindings, APlanIsSimulatedAsAWhole) {
  const TempProject demo("demo");
  const Json plans = demo.json({"suggest"}).at("plans");
  bool savings_overlap = false;
  for (const Json& plan : plans) {
    expect_saving(demo, plan.at("file"), plan.at("edits"), plan.at("saving"));
    int sum = 0;
    for (const Json& step : plan.at("steps")) sum += step.at("finding").at("saving").at("draw_calls").get<int>();
    savings_overlap = savings_overlap || sum > plan.at("saving").at("draw_calls").get<int>();
  }
  EXPECT_TRUE(savings_overlap);
}

TEST(DemoFindings, APlanCanBeWrittenAsAnEditsFile) {
  const TempProject demo("demo");
  const std::string shop = "Assets/UI/Shop.prefab";
  ASSERT_EQ(demo.run({"suggest", shop, "--format", "yaml", "-o", "plan.yaml"}).exit_code, 0);
  const Json result = demo.json({"whatif", shop, "--edits", "plan.yaml"});
  const int saved = demo.json({"suggest", shop}).at("plans").at(0).at("saving").at("draw_calls");
  EXPECT_GT(saved, 0);
  EXPECT_EQ(result.at("after").at("draw_calls"), result.at("before").at("draw_calls").get<int>() - saved);
  EXPECT_EQ(demo.run({"suggest", "--format", "yaml"}).exit_code, 2);
}

TEST(DemoFindings, APlanLeavesOutWhatTheConfigurationTurnsOff) {
  const TempProject demo("demo");
  EXPECT_THAT(demo.run({"suggest", "Assets/UI/Shop.prefab"}).out, HasSubstr("[stencil-mask]"));
  demo.write("drydraw.yaml", "rules: {stencil-mask: off}\n");
  EXPECT_THAT(demo.run({"suggest", "Assets/UI/Shop.prefab"}).out,
              testing::AllOf(HasSubstr("[loose-sprites]"), testing::Not(HasSubstr("[stencil-mask]"))));
}

TEST(DemoFindings, AnExportIsCheckedWithNoProjectAroundIt) {
  const TempProject alone;
  alone.write("Hud.xml", TempProject("demo").run({"export", "Assets/UI/Hud.prefab"}).out);
  std::set<std::string> found;
  const Json findings = alone.json({"lint", "Hud.xml"}).at("findings");
  for (const Json& finding : findings) {
    found.insert(finding.at("rule").get<std::string>());
    if (!finding.at("edits").empty()) expect_saving(alone, "Hud.xml", finding.at("edits"), finding.at("saving"));
  }
  EXPECT_THAT(found, testing::IsSupersetOf({"off-plane", "invisible-graphic", "loose-sprites"}));
  EXPECT_FALSE(found.contains("broken-reference"));
}

TEST(RuleLevels, CanBeRaisedOrTurnedOff) {
  RuleProject project;
  project.ugui("Guilty", [](PrefabWriter& prefab, PrefabWriter::Id root) {
    prefab.script(prefab.image(root, "Mask", {{0, 0}, {9, 9}}), "Mask");
  });
  project.configure("rules: {stencil-mask: error}");
  EXPECT_EQ(project.expect_only_guilty("stencil-mask").at(0).level, Level::Error);
  project.configure("rules: {stencil-mask: off}");
  EXPECT_TRUE(project.findings().empty());
}

TEST(Ranking, PutsErrorsFirstAndThenTheLargestSaving) {
  std::vector<Finding> findings{{.rule = "small", .saving = Saving::of(Metric::DrawCalls, 1)},
                                {.rule = "advice", .level = Level::Advice, .saving = Saving::of(Metric::DrawCalls, 99)},
                                {.rule = "large", .saving = Saving::of(Metric::TextureBytes, 8 * kMebibyte.count)},
                                {.rule = "error", .level = Level::Error}};
  std::string order;
  for (const Finding& finding : merge_findings(findings)) order += finding.rule + ' ';
  EXPECT_EQ(order, "error large small advice ");
}

TEST(RuleTable, IsCompleteAndItsPageIsCurrent) {
  std::set<std::string_view> ids;
  for (const Rule& rule : rules()) {
    EXPECT_TRUE(ids.insert(rule.id).second) << rule.id;
    EXPECT_FALSE(rule.summary.empty() || rule.why.empty() || rule.remedy.empty() || rule.limits.empty()) << rule.id;
  }
  for (const Technique& technique : techniques()) {
    EXPECT_FALSE(technique.rules.empty() && technique.edits.empty() && technique.remark.empty()) << technique.name;
    for (const std::string_view id : technique.rules) EXPECT_NE(find_rule(id), nullptr) << id;
    for (const std::string_view kind : technique.edits) EXPECT_NE(find_edit_kind(kind), nullptr) << kind;
  }
  std::string page = read_file(source_path("docs/rules.md")).value();
  std::erase(page, '\r');
  EXPECT_TRUE(page == usage::rules_markdown()) << "run: drydraw rules --format markdown -o docs/rules.md";
}

TEST(RulesCommand, ExplainsARuleAndCorrectsAMisspeltOne) {
  const TempProject project;
  EXPECT_THAT(project.run({"rules"}).out, HasSubstr("loose-sprites"));
  EXPECT_THAT(project.run({"rules", "stencil-mask"}).out, HasSubstr("RectMask2D"));
  const RunResult wrong = project.run({"rules", "stencil-maks"});
  EXPECT_EQ(wrong.exit_code, 2);
  EXPECT_THAT(wrong.err, HasSubstr("'stencil-mask'"));
}

}  // namespace

}  // namespace drydraw::rules
