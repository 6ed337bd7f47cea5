#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <regex>

#include "models/base/file_names.h"
#include "tests/support/random_game.h"

namespace drydraw::survey {

namespace {

using Names = std::set<std::string>;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSubsetOf;

Names screens_of(const Json& finding) {
  Names files = finding.at("also_affects");
  files.insert(finding.at("file"));
  return files;
}

/// Every command must tell the same story of one project.
class Agreement : public testing::TestWithParam<unsigned> {
 protected:
  Json screens() const { return game_->json({"analyze", "--overdraw"}).at("screens"); }
  Json findings(std::vector<std::string> command = {"lint"}) const {
    return game_->json(std::move(command)).at("findings");
  }
  std::string digest() const { return game_->run({"report", "--format", "markdown"}).out; }

  /// Each screen gets budgets of its own: as much as it has, less `short_by` for one metric of every other screen.
  void budget_each_screen(int short_by) const {
    constexpr std::array kKeys{"draw_calls", "vertices", "game_objects", "rebuild_vertices"};
    Json overrides = Json::array();
    for (const Json& screen : screens()) {
      Json budgets{{"texture_mib", screen.at("texture_bytes_known").get<double>() / 1'048'576 + 0.01}};
      for (const char* key : kKeys) budgets[key] = screen.at(key);
      const char* tight = kKeys.at((overrides.size() / 2 + GetParam()) % 3);
      if (overrides.size() % 2 == 0) budgets[tight] = budgets[tight].get<int>() - short_by;
      overrides.push_back({{"path", screen.at("file")}, {"budgets", budgets}});
    }
    game_->write("drydraw.yaml", Json{{"overrides", overrides}}.dump());
  }

  /// "SCREEN RULE" for each screen that an error reaches.
  Names errors() const {
    Names names;
    for (const Json& finding : findings()) {
      if (finding.at("level") != "error") continue;
      for (const std::string& file : screens_of(finding))
        names.insert(file + ' ' + finding.at("rule").get<std::string>());
    }
    return names;
  }

  std::vector<std::string> images() const {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(game_->root() / "Assets")) {
      if (entry.path().extension() == ".png")
        files.push_back(entry.path().lexically_relative(game_->root()).generic_string());
    }
    std::ranges::sort(files);
    return files;
  }

  std::unique_ptr<TempProject> game_ = random_game(GetParam());
};

TEST_P(Agreement, LintIsNoWorseAfterAnyWriter) {
  int written = 0;
  for (const std::vector<std::string>& writer :
       std::vector<std::vector<std::string>>{{"fix"},
                                             {"fix", "--unsafe"},
                                             {"fix", "--unsafe", "--rule", "loose-sprites"},
                                             {"atlas", "plan", "--apply"}}) {
    game_ = random_game(GetParam());
    budget_each_screen(0);
    const Names before = errors();
    const Json figures = screens();
    const RunResult result = game_->run(writer);
    ASSERT_EQ(result.exit_code, 0) << result.err;
    EXPECT_THAT(errors(), IsSubsetOf(before)) << result.out;
    written += screens() == figures ? 0 : 1;
  }
  EXPECT_GT(written, 0);
}

TEST_P(Agreement, LintOfSomeFilesIsPartOfLintOfAll) {
  const auto causes = [](const Json& found) {
    Names names;
    for (const Json& finding : found) {
      // Screens that ask for the same packing share one finding, with the place of the first.
      const Json cause = finding.at("rule") == "loose-sprites" ? finding.at("edits").at(0).at("atlas").at("sprites")
                                                               : Json{finding.at("cause_file"), finding.at("line")};
      for (const std::string& file : screens_of(finding)) names.insert(Json{finding.at("rule"), file, cause}.dump());
    }
    return names;
  };
  const Names all = causes(findings());
  Names together;
  for (const Json& screen : screens()) together.merge(causes(findings({"lint", screen.at("file")})));
  EXPECT_THAT(together, testing::Not(IsEmpty()));
  EXPECT_THAT(together, IsSubsetOf(all));
}

TEST_P(Agreement, TheReportShowsInRedWhatLintBlocks) {
  budget_each_screen(1);
  Names blocked = errors();
  std::erase_if(blocked, [](const std::string& name) { return !name.ends_with("-budget"); });
  ASSERT_THAT(blocked, testing::Not(IsEmpty()));
  const std::string page = game_->run({"report", "--format", "html", "--no-art"}).out;
  constexpr std::array kColumns{"draw-call", "texture", "vertex", "rebuild", "rebuild-work", "overdraw", "game-object"};
  const std::regex cell(R"re(<td class="([^"]*)" data-value)re");
  Names red;
  for (const Json& screen : screens()) {
    const std::string file = screen.at("file");
    const std::size_t start = page.find(file + "</small>");
    ASSERT_NE(start, std::string::npos) << file;
    const std::string row = page.substr(start, page.find("</tr>", start) - start);
    std::sregex_iterator match(row.begin(), row.end(), cell);
    for (const char* column : kColumns) {
      ASSERT_NE(match, std::sregex_iterator()) << row;
      if ((*match++)[1].str().find("bad") != std::string::npos) red.insert(fmt::format("{} {}-budget", file, column));
    }
  }
  EXPECT_EQ(red, blocked);
}

TEST_P(Agreement, WhatLintWouldPackThePlanMay) {
  Names loose;
  const Json plan = game_->json({"atlas", "plan"});
  for (const Json& files : plan.at("loose")) loose.merge(files.get<Names>());
  Names packed;
  for (const Json& finding : findings()) {
    for (const Json& edit : finding.at("edits")) {
      if (edit.contains("atlas")) packed.merge(edit.at("atlas").at("sprites").get<Names>());
    }
  }
  EXPECT_THAT(loose, testing::Not(IsEmpty()));
  EXPECT_THAT(packed, testing::Not(IsEmpty()));
  for (const std::string& image : packed) EXPECT_FALSE(loose.contains(image)) << image;
}

TEST_P(Agreement, EveryCommandCountsTheSameScreens) {
  const std::size_t count = screens().size();
  const std::string words = fmt::format("{} screens", count);
  EXPECT_THAT(game_->run({"analyze"}).out, testing::StartsWith(words));
  EXPECT_THAT(game_->run({"lint"}).out, HasSubstr(" in " + words));
  EXPECT_THAT(digest(), HasSubstr(" of " + words));
  ASSERT_EQ(game_->run({"history", "record"}).exit_code, 0);
  const Json snapshot = game_->json({"history", "show"}).at("snapshots").at(0);
  EXPECT_EQ(snapshot.at("screens").size(), count);
  EXPECT_EQ(snapshot.at("coverage").at("screens"), count);
  const Json before_fix = game_->json({"fix", "--unsafe"}).at("before");
  for (const char* key : {"draw_calls", "vertices", "rebuild_vertices"})
    EXPECT_EQ(before_fix.at(key), snapshot.at("totals").at(key)) << key;
}

TEST_P(Agreement, APointerThatBecomesAnImageMakesNothingWorse) {
  budget_each_screen(1);
  const std::vector<std::string> files = images();
  std::vector<std::string> pulled;
  for (std::size_t index = GetParam() % 2; index < files.size(); index += 2) {
    pulled.push_back(files[index]);
    game_->write("pulled/" + files[index], game_->read(files[index]));
    game_->write(files[index],
                 "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') + "\nsize 100\n");
  }
  game_->write("list.txt", fmt::format("{}", fmt::join(pulled, "\n")));
  const RunResult lint = game_->run({"lint", "--files-from", "list.txt", "--overlay", "pulled"});
  EXPECT_EQ(lint.exit_code, 0) << lint.out << lint.err;
  EXPECT_THAT(lint.out, testing::Not(HasSubstr("-budget]")));
  ASSERT_EQ(game_->run({"history", "record", "--label", "pointers"}).exit_code, 0);
  for (const std::string& file : pulled) game_->write(file, game_->read("pulled/" + file));
  EXPECT_THAT(digest(), HasSubstr(": 0 screens worse, 0 better"));
}

TEST_P(Agreement, AnUnreadableScreenIsNeitherRemovedNorBetter) {
  ASSERT_EQ(game_->run({"history", "record", "--label", "whole"}).exit_code, 0);
  for (const Json& screen : screens()) {
    const std::string file = screen.at("file");
    const std::string whole = game_->read(file);
    game_->write(file, std::string("\0\0\0\1binary", 10));
    EXPECT_THAT(digest(), HasSubstr("0 screens worse, 0 better, 0 new, 0 removed")) << file;
    EXPECT_THAT(digest(), ContainsRegex("screens? could not be compared")) << file;
    game_->write(file, whole);
  }
}

INSTANTIATE_TEST_SUITE_P(Seeded, Agreement, testing::Range(0U, 6U));

}  // namespace

}  // namespace drydraw::survey
