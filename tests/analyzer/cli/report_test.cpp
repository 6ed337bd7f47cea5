#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "analyzer/pages/project_gallery.h"
#include "analyzer/serve/workbench.h"
#include "analyzer/source/working_tree.h"
#include "models/weekly/week.h"
#include "reports/common/figures_text.h"
#include "reports/weekly/treemap.h"
#include "tests/models/rules/checks/fixture.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw {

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
  Workbench bench(std::make_shared<WorkingTree>(project_.root()), {}, true);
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
  EXPECT_THROW(filled("Menu", "Assets/Menu.prefab", Workbench::kMostRows + 1), InputError);
  EXPECT_THROW(filled("**", "Assets/Menu.prefab", 2), InputError);
  write_menu(project_, "Outside.prefab", {"Assets/small.png"});
  EXPECT_THROW(filled("Menu", "Assets/../Outside.prefab", 1), InputError);
  EXPECT_FALSE(std::filesystem::exists(project_.root() / "Library"));
}

TEST(StartOfWeek, IsTheLastSnapshotBeforeMonday) {
  const std::vector<Snapshot> history{
      {.date = "2026-02-20T10:00:00Z"}, {.date = "2026-03-01T23:59:00Z"}, {.date = "2026-03-02T00:01:00Z"}};
  EXPECT_EQ(start_of_week(history, {.date = "2026-03-08T12:00:00Z"}), &history[1]);
  EXPECT_EQ(start_of_week(history, {.date = "2026-03-09T00:00:00Z"}), &history[2]);
  EXPECT_EQ(start_of_week({}, history[0]), nullptr);
}

TEST(WeekChanges, IgnoreWhatTheHistoryRoundedAway) {
  for (int eighths = 1; eighths < 80; ++eighths) {
    const double exact = eighths / 8.0;
    const Snapshot stored{.screens = {{.overdraw = static_cast<float>(std::round(exact * 100) / 100)}}};
    EXPECT_TRUE(changes_between(stored, {.screens = {{.overdraw = static_cast<float>(exact)}}}).empty()) << exact;
  }
}

TEST(WeekChanges, DoNotBlameMoreDrawCallsOnATextureThatOnlyGrew) {
  const auto snapshot = [](int calls, std::int64_t bytes) {
    return Snapshot{
        .screens = {{.draw_calls = {calls, calls, calls}, .known_texture_bytes = {bytes}, .textures = {AssetRef{}}}},
        .textures = {{.file = "glyphs", .resident = Bytes{bytes}}}};
  };
  EXPECT_TRUE(changes_between(snapshot(1, 100), snapshot(5, 200)).grown.at(0).changed_itself());
  EXPECT_FALSE(changes_between(snapshot(1, 100), snapshot(1, 200)).grown.at(0).changed_itself());
}

TEST(Percent, IsNeverRoundedToAllOrNothing) {
  EXPECT_EQ(percent_words(7020, 7024), ">99%");
  EXPECT_EQ(percent_words(4, 7024), "<1%");
  EXPECT_EQ(percent_words(4, 4) + percent_words(0, 4) + percent_words(0, 0), "100%0%0%");
}

TEST(Treemap, GivesEachWeightItsShareWithoutOverlaps) {
  const std::vector<double> weights{6, 6, 4, 3, 2, 2, 1};
  const Box frame{{0, 0}, {6, 4}};
  const std::vector<Box> parts = squarify(weights, frame);
  ASSERT_EQ(parts.size(), weights.size());
  for (std::size_t index = 0; index < parts.size(); ++index) {
    EXPECT_NEAR(parts[index].intersected(frame).area(), weights[index], 1e-3);
    for (std::size_t other = 0; other < index; ++other) EXPECT_FALSE(overlaps(parts[index], parts[other]));
  }
}

TEST(DataAddress, IsBase64AsInRfc4648) {
  EXPECT_THAT(to_data_address("", "foob"), testing::EndsWith(",Zm9vYg=="));
  EXPECT_THAT(to_data_address("", "fooba"), testing::EndsWith(",Zm9vYmE="));
  EXPECT_THAT(to_data_address("", "foobar"), testing::EndsWith(",Zm9vYmFy"));
}

}  // namespace

}  // namespace drydraw
