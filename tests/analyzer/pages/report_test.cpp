#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "analyzer/pages/project_gallery.h"
#include "analyzer/serve/workbench.h"
#include "analyzer/source/working_tree.h"
#include "reports/common/figures_text.h"
#include "reports/weekly/treemap.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw::pages {

namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

void write_menu(const TempProject& project, const std::string& file, const std::vector<std::string>& sprites) {
  PrefabWriter prefab;
  const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, "Menu");
  for (const std::string& sprite : sprites) prefab.image(root, "Icon", {{0, 0}, {100, 100}}, sprite);
  project.add_asset(file, prefab.str());
}

std::size_t files_in(const std::filesystem::path& folder) {
  return std::distance(std::filesystem::directory_iterator(folder), {});
}

class Report : public testing::Test {
 protected:
  Report() {
    project_.add_sprite("Assets/small.png");
    project_.add_sprite("Assets/huge.png", 1024, 1024);
    write_menu(project_, "Assets/Menu.prefab", {"Assets/small.png"});
  }

  std::string digest() const { return project_.run({"report", "--format", "markdown"}).out; }

  TempProject project_;
};

TEST_F(Report, NamesTheAssetThatMadeAScreenWorseAndKeepsNewScreensApart) {
  ASSERT_EQ(project_.run({"history", "record"}).exit_code, 0);
  write_menu(project_, "Assets/Menu.prefab", {"Assets/small.png", "Assets/huge.png"});
  write_menu(project_, "Assets/Fresh.prefab", {"Assets/small.png"});
  EXPECT_THAT(digest(), HasSubstr("1 screen worse, 0 better, 1 new, 0 removed"));
  EXPECT_THAT(digest(), ContainsRegex(R"(Menu.prefab \| \+1 .*huge.png \(added)"));
  EXPECT_THAT(digest(), ContainsRegex("New screen[^A]*Assets/Fresh.prefab"));
}

TEST_F(Report, DoesNotTakeAMissedLfsPullForProgress) {
  ASSERT_EQ(project_.run({"history", "record"}).exit_code, 0);
  project_.write("Assets/small.png",
                 "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') + "\nsize 100\n");
  EXPECT_THAT(digest(), HasSubstr("Not a like-for-like comparison"));
}

TEST_F(Report, ListsScenesWithoutUi) {
  PrefabWriter scene;
  scene.object(scene.object(PrefabWriter::kRoot, "Terrain"), "Tree");
  project_.add_asset("Assets/Level.unity", scene.str());
  EXPECT_THAT(project_.run({"report", "--format", "html"}).out, ContainsRegex(">Level.unity</td><td[^>]*>2<"));
}

TEST_F(Report, WithoutArtRemovesTheArtOfAnEarlierRunAndNothingElse) {
  project_.write("site/art/mine.png", "mine");
  project_.write("site/screen-notes.html", "mine");
  ASSERT_EQ(project_.run({"report", "-o", "site"}).exit_code, 0);
  ASSERT_EQ(project_.run({"report", "-o", "bare", "--no-art"}).exit_code, 0);
  ASSERT_EQ(files_in(project_.root() / "site/art"), files_in(project_.root() / "bare/art") + 2);
  ASSERT_EQ(project_.run({"report", "-o", "site", "--no-art"}).exit_code, 0);
  EXPECT_EQ(files_in(project_.root() / "site/art"), files_in(project_.root() / "bare/art") + 1);
  EXPECT_EQ(project_.read("site/art/mine.png") + project_.read("site/screen-notes.html"), "minemine");
}

TEST_F(Report, KeepsFileNamesAsTextInMarkdownAndHtml) {
  write_menu(project_, "Assets/Menu.prefab", {"Assets/[a](b) & 商店.png"});
  project_.add_sprite("Assets/[a](b) & 商店.png");
  EXPECT_THAT(digest(), HasSubstr(R"(\[a\](b) \& 商店.png)"));
  EXPECT_THAT(project_.run({"report", "--format", "html"}).out,
              testing::AllOf(HasSubstr("&amp; 商店"), Not(HasSubstr(" & 商店"))));
}

TEST_F(Report, RefusesWrongUsageAndGoesOnPastADamagedFile) {
  EXPECT_THAT(project_.run({"report"}).err, HasSubstr("-o DIR"));
  EXPECT_EQ(project_.run({"report", "-o", "Assets/small.png"}).exit_code, 2);
  EXPECT_EQ(project_.run({"report", "-o", "site", "--history", "absent.jsonl"}).exit_code, 2);
  project_.add_asset("Assets/Damaged.prefab", std::string("\0\0\0\1binary", 10));
  ASSERT_EQ(project_.run({"report", "-o", "site"}).exit_code, 0);
  EXPECT_THAT(project_.read("site/index.html"), testing::AllOf(HasSubstr("Damaged.prefab"), HasSubstr("Menu.prefab")));
}

TEST_F(Report, WorkbenchSeesASavedPrefabAndRefusesWhatIsNotAScreen) {
  serve::Workbench bench(std::make_shared<WorkingTree>(project_.root()), {}, true);
  const auto calls = [&] {
    return Json::parse(bench.experiment(R"({"screen": "Assets/Menu.prefab"})")).at("after").at("draw_calls");
  };
  EXPECT_EQ(calls(), 1);
  const std::string version = bench.poll();
  EXPECT_EQ(bench.poll(), version);
  write_menu(project_, "Assets/Menu.prefab", {"Assets/small.png", "Assets/huge.png"});
  EXPECT_NE(bench.poll(), version);
  EXPECT_EQ(calls(), 2);
  EXPECT_THROW(bench.experiment(R"({"screen": "ProjectSettings/ProjectVersion.txt"})"), InputError);
  const auto filled = [&](const std::string& parent, const std::string& prefab, int count) {
    return bench.experiment(Json{{"screen", "Assets/Menu.prefab"},
                                 {"edits", {{{"fill", {{"parent", parent}, {"prefab", prefab}, {"count", count}}}}}}}
                                .dump());
  };
  EXPECT_NO_THROW(filled("Menu", "Assets/Menu.prefab", 2));
  EXPECT_THROW(filled("Menu", "Assets/Menu.prefab", serve::Workbench::kMostRows + 1), InputError);
  EXPECT_THROW(filled("**", "Assets/Menu.prefab", 2), InputError);
  write_menu(project_, "Outside.prefab", {"Assets/small.png"});
  EXPECT_THROW(filled("Menu", "Assets/../Outside.prefab", 1), InputError);
  EXPECT_FALSE(std::filesystem::exists(project_.root() / "Library"));
}

}  // namespace

}  // namespace drydraw::pages
