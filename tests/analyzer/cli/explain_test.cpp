#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw::cli {

namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const std::string kExplained = "Assets/Screen.prefab";
const std::string kDemoShop = "Assets/UI/Shop.prefab";
const std::string kDemoBoard = "Assets/UI/Leaderboard.prefab";

class Explain : public testing::Test {
 protected:
  Explain() {
    project_.add_sprite("Assets/a.png");
    project_.add_sprite("Assets/b.png");
    prefab_.canvas(root_);
  }

  Json explained() {
    project_.add_asset(kExplained, prefab_.str());
    return project_.json({"explain", kExplained});
  }

  std::string as(const std::string& format, const std::string& graph = "layers") {
    project_.add_asset(kExplained, prefab_.str());
    const RunResult result = project_.run({"explain", kExplained, "--format", format, "--graph", graph});
    EXPECT_EQ(result.exit_code, 0) << result.err;
    return result.out;
  }

  TempProject project_;
  PrefabWriter prefab_;
  PrefabWriter::Id root_ = prefab_.rect(PrefabWriter::kRoot, "Root");
};

std::vector<std::string> paths_in(const Json& meshes) {
  std::vector<std::string> paths;
  for (const Json& mesh : meshes) paths.push_back(mesh.at("path"));
  return paths;
}

TEST_F(Explain, ThePageCountsTheDrawCallsThatItDoesNotList) {
  for (int index = 0; index < 1'002; ++index)
    prefab_.image(root_, "Card", {{0, 0}, {100, 100}}, index % 2 == 0 ? "Assets/a.png" : "Assets/b.png");
  const std::string page = as("html");
  for (const char* text : {"<details data-call=\"999\"", ">2 more: see", "<g data-call=\"1001\""})
    EXPECT_NE(page.find(text), std::string::npos) << text;
  EXPECT_EQ(page.find("<details data-call=\"1000\""), std::string::npos);
}

TEST_F(Explain, NamesTheElementInBetweenAndTheOverlapsThatForceABreak) {
  prefab_.image(root_, "Back", {{0, 0}, {100, 100}}, "Assets/a.png");
  prefab_.image(root_, "Aside", {{500, 0}, {100, 100}}, "Assets/b.png");
  prefab_.image(root_, "Middle", {{50, 0}, {100, 100}}, "Assets/b.png");
  prefab_.image(root_, "Front", {{120, 0}, {100, 100}}, "Assets/a.png");
  const Json last = explained().at("calls").back();
  EXPECT_THAT(paths_in(last.at("members")), testing::ElementsAre("Root/Front"));
  EXPECT_EQ(last.at("reason"), "Different Texture");
  EXPECT_EQ(last.at("in_between"), "Root/Middle");
  EXPECT_THAT(paths_in(last.at("overlaps")), testing::ElementsAre("Root/Front", "Root/Middle", "Root/Back"));
  EXPECT_THAT(as("text"), HasSubstr("Front (layer 2) over Middle (layer 1) over Back (layer 0)"));
}

TEST_F(Explain, BlamesANestedCanvasForTheCutItMakes) {
  prefab_.image(root_, "First", {{0, 0}, {10, 10}}, "Assets/a.png");
  prefab_.canvas(prefab_.image(root_, "Nested", {{100, 0}, {10, 10}}, "Assets/a.png"));
  prefab_.image(root_, "Last", {{200, 0}, {10, 10}}, "Assets/a.png");
  const Json last = explained().at("calls").at(2);
  EXPECT_EQ(last.at("reason"), "Canvas Injection Index");
  EXPECT_EQ(last.at("could_join"), 1);
  EXPECT_EQ(last.at("in_between"), "Root/Nested");
}

TEST_F(Explain, CountsOverdrawInScreensAfterClipping) {
  prefab_.image(root_, "Whole", {{0, 0}, {1920, 1080}});
  prefab_.image(root_, "HalfOffScreen", {{960, 0}, {1920, 1080}});
  const PrefabWriter::Id window = prefab_.rect(root_, "Window", {{960, 0}, {960, 540}});
  prefab_.script(window, "RectMask2D");
  prefab_.image(window, "Clipped", {{0, 0}, {5000, 5000}});
  const Json overdraw = explained().at("overdraw");
  EXPECT_EQ(overdraw.at("screens"), 1.75);
  EXPECT_EQ(overdraw.at("peak"), 3);
  EXPECT_THAT(paths_in(overdraw.at("elements")),
              testing::ElementsAre("Root/Whole", "Root/HalfOffScreen", "Root/Window/Clipped"));
  EXPECT_EQ(project_.json({"analyze", "--overdraw"}).at("screens").at(0).at("overdraw"), 1.75);
}

TEST_F(Explain, CountsARotatedImageByItsAreaAndNotItsBox) {
  const PrefabWriter::Id turned = prefab_.rect(root_, "Turned", {{900, 400}, {192, 108}},
                                               "m_LocalRotation: {x: 0, y: 0, z: 0.3826834, w: 0.9238795}");
  prefab_.script(turned, "Image");
  EXPECT_EQ(explained().at("overdraw").at("screens"), 0.01);
}

TEST_F(Explain, LeavesTheOverdrawOfAWorldSpaceCanvasUnknown) {
  prefab_ = {};
  root_ = prefab_.rect(PrefabWriter::kRoot, "Sign");
  prefab_.canvas(root_, "m_RenderMode: 2");
  prefab_.image(root_, "Board", {{0, 0}, {100, 100}});
  project_.add_asset("Assets/World.unity", prefab_.str());
  EXPECT_TRUE(project_.json({"explain", "Assets/World.unity"}).at("overdraw").at("screens").is_null());
}

TEST_F(Explain, KeepsNamesAsTextInEveryForm) {
  const std::vector<std::string> names{"</script><img src=x onerror=alert(1)>", "=1+1", "say \"hi\" \\N \\",
                                       "&lt; 商店"};
  for (std::size_t index = 0; index < names.size(); ++index)
    prefab_.image(root_, "'" + names[index] + "'", {{0, 0}, {100, 100}},
                  index % 2 == 0 ? "Assets/a.png" : "Assets/b.png");
  EXPECT_THAT(as("html"), Not(HasSubstr("<img src=x")));
  EXPECT_THAT(as("html"), HasSubstr("&lt;/script&gt;&lt;img src=x"));
  EXPECT_THAT(as("dot"), HasSubstr(R"(say \"hi\" \\N \\\n)"));
  pugi::xml_document svg;
  ASSERT_TRUE(svg.load_string(as("svg").c_str()));
  std::vector<std::string> labels;
  for (const pugi::xpath_node text : svg.select_nodes("//text")) labels.emplace_back(text.node().child_value());
  EXPECT_THAT(labels, testing::IsSupersetOf(names));
}

TEST_F(Explain, SummarisesTheGraphOfALargeScreen) {
  for (int index = 0; index < 5000; ++index)
    prefab_.image(root_, "Item",
                  {{static_cast<float>(index % 100) * 8, static_cast<float>(index - index % 100) / 5}, {10, 10}},
                  index % 2 == 0 ? "Assets/a.png" : "Assets/b.png");
  pugi::xml_document svg;
  const std::string text = as("svg");
  ASSERT_TRUE(svg.load_string(text.c_str()));
  EXPECT_THAT(text, HasSubstr("Summarised"));
  EXPECT_LE(svg.select_nodes("//g[@class='node']").size(), 70U);
}

TEST_F(Explain, NamesADepthTie) {
  prefab_ = {};
  root_ = prefab_.object(PrefabWriter::kRoot, "Panel");
  prefab_.script(root_, "UIPanel");
  for (const std::string name : {"a", "b"})
    prefab_.script(prefab_.object(root_, name), "UITexture",
                   "mDepth: 7\nmTexture: " + ref_to("Assets/" + name + ".png", 2800000));
  EXPECT_THAT(as("text"), HasSubstr("a and b share depth 7"));
}

TEST(ExplainDemo, AgreesWithAnalyzeAndItsRowsSumToTheTotals) {
  const TempProject demo("demo");
  for (const std::string& file : {kDemoShop, kDemoBoard}) {
    const Json result = demo.json({"explain", file});
    const Json screen = demo.screen(file);
    std::int64_t bytes = 0;
    std::int64_t vertices = 0;
    for (const Json& texture : result.at("textures")) bytes += texture.at("resident_bytes").get<std::int64_t>();
    for (const Json& call : result.at("calls")) vertices += call.at("vertices").get<std::int64_t>();
    EXPECT_EQ(screen.at("draw_calls"), result.at("calls").size());
    EXPECT_EQ(screen.at("texture_bytes"), bytes);
    EXPECT_EQ(screen.at("vertices"), vertices);
  }
}

TEST(ExplainDemo, NamesInterleavedWidgetsAndWhatAChangeSetsOff) {
  const TempProject demo("demo");
  EXPECT_THAT(demo.run({"explain", kDemoBoard}).out,
              HasSubstr("between Ribbon (depth 2) and Row1 (depth 10) comes Title (depth 3)"));
  const Json asked = demo.json({"explain", kDemoBoard, "--change", "text:**/Title", "--change", "Enable:**/Title"})
                         .at("rebuild")
                         .at("asked");
  EXPECT_EQ(asked.at(0).at("sets_off"), "call refill");
  EXPECT_EQ(asked.at(1).at("sets_off"), "panel rebuild");
  for (const std::string wrong : {"Title", "txet:**/Title", "text:Nothing"})
    EXPECT_EQ(demo.run({"explain", kDemoBoard, "--change", wrong}).exit_code, 2) << wrong;
}

TEST(ExplainDemo, GivesATimeOnlyAtTheTeamsOwnRate) {
  const TempProject demo("demo");
  EXPECT_TRUE(demo.json({"explain", kDemoBoard}).at("rebuild").at("microseconds").is_null());
  demo.write("drydraw.yaml", "microseconds_per_vertex: 0.5\n");
  EXPECT_EQ(demo.json({"explain", kDemoBoard}).at("rebuild").at("microseconds"), 20);
}

TEST(ExplainDemo, EndsWithSuggestionsAndTracesABorrowedAtlas) {
  const TempProject demo("demo");
  const std::string text = demo.run({"explain", kDemoShop}).out;
  EXPECT_THAT(text, ContainsRegex("Event.spriteatlasv2 .*~.*Coin > m_Sprite > coin.png"));
  EXPECT_THAT(text.substr(text.rfind("Suggestions")),
              testing::AllOf(HasSubstr("RectMask2D"), HasSubstr("pack them"), HasSubstr("saves")));
  EXPECT_THAT(demo.run({"explain", kDemoShop, "--format", "dot", "--graph", "memory"}).out,
              HasSubstr("ShopRow.prefab"));
  EXPECT_THAT(demo.run({"explain", kDemoBoard, "--format", "dot", "--graph", "rebuild"}).out,
              HasSubstr("1 bystander, 36 vertices"));
}

TEST(ExplainDemo, WhatifShowsBothPictures) {
  const std::string page =
      TempProject("demo")
          .run({"whatif", kDemoShop, "--rect-mask", "**/Items/Viewport", "--format", "html", "--no-art"})
          .out;
  EXPECT_THAT(page, testing::AllOf(HasSubstr("Before</figcaption><svg"), HasSubstr("After</figcaption><svg"),
                                   HasSubstr("good difference\">−6")));
}

}  // namespace

}  // namespace drydraw::cli
