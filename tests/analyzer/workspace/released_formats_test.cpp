#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "analyzer/config/edits_file.h"
#include "analyzer/history/history.h"
#include "analyzer/lint/baseline.h"
#include "analyzer/source/disk.h"
#include "models/edits/edit_kinds.h"
#include "tests/support/temp_project.h"

namespace drydraw {

namespace {

using testing::HasSubstr;
using testing::IsEmpty;

/// Expects every value of `stored` in `now`, which may have more keys.
void expect_within(const Json& stored, const Json& now, const std::string& where = "") {
  if (stored.is_object()) {
    for (const auto& [key, value] : stored.items()) expect_within(value, now.at(key), where + '/' + key);
  } else if (stored.is_array()) {
    ASSERT_EQ(stored.size(), now.size()) << where;
    for (std::size_t index = 0; index < stored.size(); ++index) expect_within(stored[index], now[index], where);
  } else {
    EXPECT_EQ(stored, now) << where;
  }
}

/// "/drydraw/screen/object@name=Shop" for each attribute.
std::multiset<std::string> attributes_of(const std::string& xml) {
  pugi::xml_document document;
  document.load_string(xml.c_str());
  std::multiset<std::string> found;
  for (const pugi::xpath_node& node : document.select_nodes("//@*"))
    found.insert(node.parent().path() + '@' + node.attribute().name() + '=' + node.attribute().value());
  return found;
}

/// What each release wrote or accepted for the demo game is in a folder of fixtures/released, and must open whole.
class Released : public testing::TestWithParam<const char*> {
 protected:
  static std::filesystem::path folder() { return source_path("fixtures/released") / GetParam(); }
  std::string adopt(const std::string& file) const {
    std::string text = read_file(folder() / file).value();
    demo_.write(file, text);
    return text;
  }

  TempProject demo_{"demo"};
};

TEST_P(Released, ConfigurationKeepsItsMeaning) {
  adopt("drydraw.yaml");
  const Json analysis = demo_.json({"analyze"});
  EXPECT_EQ(analysis.at("device"), "budget-phone");
  EXPECT_THAT(analysis.dump(), testing::AllOf(HasSubstr(R"("file":"Store")"), testing::Not(HasSubstr("RewardDialog"))));
  EXPECT_GT(demo_.screen("Assets/UI/Dialog.prefab").at("rebuild_vertices"), 0);
  const Json lint = demo_.json({"lint", "--device", "budget-phone,tegra"});
  std::set<std::string> found;
  for (const Json& finding : lint.at("findings")) {
    const std::string rule = finding.at("level").get<std::string>() + ' ' + finding.at("rule").get<std::string>();
    found.insert({rule, rule + ' ' + finding.at("file").get<std::string>()});
  }
  EXPECT_THAT(found,
              testing::IsSupersetOf({"error draw-call-budget Assets/UI/Dialog.prefab", "error game-object-budget",
                                     "error texture-budget", "error vertex-budget", "error rebuild-budget",
                                     "error overdraw-budget", "error loose-sprites", "error import-policy"}));
  for (const char* absent : {"error draw-call-budget Assets/Scenes/Main.unity", "advice needless-raycast-target",
                             "warning stencil-mask", "error unsupported-format"})
    EXPECT_FALSE(found.contains(absent)) << absent;
}

TEST_P(Released, AMetricThatAHistoryLacksIsNeitherZeroNorAReasonNotToCompare) {
  adopt("drydraw.yaml");
  adopt("drydraw-history.jsonl");
  EXPECT_THAT(demo_.run({"history", "show"}).out, testing::Not(HasSubstr("≥ 0")));
  EXPECT_THAT(demo_.run({"report", "--format", "markdown"}).out,
              testing::AllOf(HasSubstr("Since 20"), testing::Not(HasSubstr("could not be compared"))));
}

TEST_P(Released, EditsStillApply) {
  std::set<std::string> kinds;
  for (const auto& [file, screen] : {std::pair{"shop-edits.yaml", "Assets/UI/Shop.prefab"},
                                     {"hud-edits.yaml", "Assets/UI/Hud.prefab"},
                                     {"leaderboard-edits.yaml", "Assets/UI/Leaderboard.prefab"}}) {
    for (const config::NamedEdits& experiment : config::read_edits_file(adopt(file))) {
      for (const Json& edit : json_of(experiment.edits)) kinds.insert(edit.begin().key());
    }
    const Json result = demo_.json({"whatif", screen, "--edits", file});
    EXPECT_NE(result.at("before"), result.at("after")) << file;
  }
  EXPECT_EQ(kinds.size(), 26U);
}

TEST_P(Released, BaselineKeepsEveryEntryAndStillAcceptsItsDebt) {
  const std::string text = adopt("drydraw-baseline.jsonl");
  std::vector<Problem> problems;
  EXPECT_EQ(lint::Baseline(text, problems).text(), text);
  EXPECT_THAT(problems, IsEmpty());
  adopt("drydraw.yaml");
  const std::string unexcused = demo_.json({"lint"}).at("findings").dump();
  for (const char* rule : {"game-object-budget", "import-policy", "readable-texture", "off-plane"}) {
    EXPECT_THAT(text, HasSubstr(rule));
    EXPECT_THAT(unexcused, testing::Not(HasSubstr(rule)));
  }
}

TEST_P(Released, HistoryShowsWhatItShowed) {
  adopt("drydraw.yaml");
  const std::string text = adopt("drydraw-history.jsonl");
  expect_within(Json::parse(adopt("history-shown.json")), demo_.json({"history", "show"}));
  history::append_history(demo_.root() / "again.jsonl",
                          history::read_history(folder() / "drydraw-history.jsonl").snapshots);
  const auto last_line = [](const std::string& lines) { return Json::parse(lines.substr(lines.find('\n'))); };
  expect_within(last_line(text), last_line(demo_.read("again.jsonl")));
  ASSERT_EQ(demo_.run({"history", "record"}).exit_code, 0);
  EXPECT_THAT(demo_.read("drydraw-history.jsonl"), testing::StartsWith(text));
  EXPECT_EQ(demo_.json({"history", "show"}).at("snapshots").back().at("configuration"),
            last_line(text).at("configuration"));
}

TEST_P(Released, XmlLosesNothing) {
  for (const char* file : {"Main.xml", "Shop.xml", "Leaderboard.xml"}) {
    const std::multiset<std::string> stored = attributes_of(adopt(file));
    ASSERT_GT(stored.size(), 100U);
    EXPECT_TRUE(std::ranges::includes(attributes_of(demo_.run({"export", file}).out), stored)) << file;
    EXPECT_THAT(demo_.screen(file).at("unknown"), IsEmpty()) << file;
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, Released, testing::Values("cbf636d"));

}  // namespace

}  // namespace drydraw
