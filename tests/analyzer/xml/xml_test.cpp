#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cstdlib>

#include "analyzer/source/disk.h"
#include "analyzer/xml/formats.h"
#include "analyzer/xml/values.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw::xml {

namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string checked_in(std::string_view file) {
  std::string text = read_file(source_path(file)).value_or("");
  std::erase(text, '\r');
  return text;
}

/// The xml blocks of the manual, in order.
std::string manual_example(int index) {
  const std::string page = checked_in("docs/xml.md");
  std::size_t start = 0;
  for (; index >= 0; --index) start = page.find("```xml\n", start) + 7;
  return page.substr(start, page.find("```", start) - start);
}

std::string in_root(std::string_view body) { return fmt::format("<drydraw version=\"1\">\n{}\n</drydraw>\n", body); }

Json analyze_xml(std::string_view text) {
  const TempProject elsewhere;
  elsewhere.write("screen.xml", text);
  return elsewhere.screen("screen.xml");
}

Json figures_of(Json screen) {
  screen.erase("file");
  return screen;
}

bool matches_schema(const TempProject& project, const std::string& file) {
  const std::string command =
      fmt::format(R"(xmllint --noout --quiet --schema "{}" "{}")", platform::to_utf8(source_path("docs/drydraw.xsd")),
                  platform::to_utf8(project.root() / file));
  return std::system(command.c_str()) == 0;  // NOLINT(cert-env33-c,concurrency-mt-unsafe): paths of the test's own.
}

void expect_round_trip(const TempProject& project, const std::string& file) {
  SCOPED_TRACE(file);
  ASSERT_EQ(project.run({"export", file, "-o", "out.xml"}).exit_code, 0);
  EXPECT_EQ(figures_of(analyze_xml(project.read("out.xml"))), figures_of(project.screen(file)));
  EXPECT_TRUE(matches_schema(project, "out.xml"));
  EXPECT_EQ(project.run({"export", "out.xml"}).out, project.read("out.xml"));
}

TEST(Xml, RoundTripKeepsEveryFigureOfTheDemo) {
  const TempProject demo("demo");
  demo.write("drydraw.yaml",
             "screens:\n  Both: {prefabs: [Assets/UI/Hud.prefab, Assets/UI/Shop.prefab], edits: [{show: "
             "Shop/Window/Offers}]}\n");
  const Json screens = demo.json({"analyze"})["screens"];
  ASSERT_GE(screens.size(), 10);
  for (const Json& screen : screens) expect_round_trip(demo, screen["file"]);
}

TEST(Xml, RoundTripKeepsUnknownsAndAwkwardNames) {
  const TempProject project;
  project.add_sprite("Assets/far.png");
  project.write("Assets/far.png",
                "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') + "\nsize 12\n");
  PrefabWriter prefab;
  const auto root = prefab.rect(PrefabWriter::kRoot, R"("<a & \"b\">\v_x0041_")");
  prefab.image(root, "none", {{0, 0}, {50, 50}}, "Assets/gone.png");
  prefab.image(root, "none", {{20, 0}, {50, 50}}, "Assets/far.png");
  prefab.script(prefab.rect(root, "No font"), "Text", "m_Text: unseen");
  project.add_asset("Assets/Odd.prefab", prefab.str());
  ASSERT_GE(project.screen("Assets/Odd.prefab")["unknown"].size(), 2);
  expect_round_trip(project, "Assets/Odd.prefab");
}

TEST(Xml, AnExportAnswersWhatIfsLikeItsProject) {
  const TempProject demo("demo");
  demo.write("edits.yaml", R"(edits:
  - show: Shop/Window/Offers
  - atlas: {name: Items, sprites: [Assets/Art/Items/sword.png, Assets/Art/Items/key.png]}
  - texture: {file: Assets/Art/Backgrounds/valley.png, format: ETC2_RGB, max_size: 1024}
)");
  demo.run({"export", "Assets/UI/Shop.prefab", "-o", "shop.xml"});
  const Json original = demo.json({"whatif", "Assets/UI/Shop.prefab", "--edits", "edits.yaml"});
  EXPECT_NE(original["after"], original["before"]);
  EXPECT_EQ(figures_of(demo.json({"whatif", "shop.xml", "--edits", "edits.yaml"})["after"]),
            figures_of(original["after"]));
}

TEST(Xml, AnExportSaysWhenItIsAnalysedForAnotherPlatform) {
  const TempProject demo("demo");
  demo.run({"export", "Assets/UI/Dialog.prefab", "-o", "dialog.xml"});
  EXPECT_THAT(demo.json({"analyze", "dialog.xml", "--platform", "ios"})["screens"][0]["unknown"].dump(),
              HasSubstr("import settings for android"));
}

TEST(Xml, TheCheckedInSchemaIsCurrent) {
  EXPECT_TRUE(checked_in("docs/drydraw.xsd") == xml_schema()) << "run `drydraw xsd > docs/drydraw.xsd`";
}

TEST(Xml, TheManualNamesEveryComponent) {
  const std::string page = checked_in("docs/xml.md");
  for (const schema::ComponentTag& tag : schema::component_tags())
    EXPECT_THAT(page, HasSubstr(fmt::format("`{}`", tag.tag)));
}

TEST(Xml, TheManualsFirstExampleWorks) {
  // Panel, then the coin and the label, which overlap it and not each other: three textures.
  const Json screen = analyze_xml(manual_example(0));
  EXPECT_EQ(screen["draw_calls"], 3);
  EXPECT_EQ(screen["game_objects"], 4);
  EXPECT_TRUE(screen["texture_bytes"].is_null());
  EXPECT_THAT(screen["unknown"].dump(), HasSubstr("coin is not declared with a size"));
}

TEST(Xml, DeclaredSpritesHaveSizesAndShareAnAtlas) {
  std::string text = manual_example(0);
  text.insert(text.find("</drydraw>"), manual_example(1));
  const Json screen = analyze_xml(text);
  EXPECT_EQ(screen["draw_calls"], 2);
  // 128x128 and 64x64 with padding take 256x128 of ETC2 RGBA8; the font starts at 256x256 of Alpha8.
  EXPECT_EQ(screen["texture_bytes"], 256 * 128 + 256 * 256);
  EXPECT_TRUE(screen["unknown"].empty());
  const TempProject project;
  project.write("a.xml", text);
  EXPECT_TRUE(matches_schema(project, "a.xml"));
  project.write("a.xml", in_root("<object><imge/></object>"));
  EXPECT_FALSE(matches_schema(project, "a.xml"));
}

TEST(Xml, NguiCanBeWrittenByHandAndImproved) {
  const TempProject project;
  project.write("a.xml", manual_example(2));
  EXPECT_EQ(project.screen("a.xml")["by_system"]["ngui"]["draw_calls"], 3);
  EXPECT_TRUE(matches_schema(project, "a.xml"));
  project.write("edits.yaml", "edits: [{set-depth: {path: Menu/Title, depth: 9}}]");
  EXPECT_EQ(project.json({"whatif", "a.xml", "--edits", "edits.yaml"})["after"]["draw_calls"], 2);
}

TEST(Xml, ANamedFontHasTheDefaultMetricsAndItsOwnTexture) {
  const std::string texts =
      R"(<object><object><text value="ab" font="Title"/></object><object><text value="ab"/></object><object><tmp-text value="ab" font="Title"/></object></object>)";
  const Json declared = analyze_xml(in_root(texts + R"(<assets><font id="Title"/></assets>)"));
  EXPECT_EQ(declared["draw_calls"], 3);
  EXPECT_EQ(declared["vertices"], 24);
  EXPECT_TRUE(declared["unknown"].empty());
  EXPECT_THAT(analyze_xml(in_root(texts))["unknown"].dump(), HasSubstr("Title is not declared"));
}

TEST(Xml, FillCopiesAnObjectOfTheFileAndLintPointsAtItsLines) {
  const TempProject project;
  project.write("a.xml", in_root(R"(<object name="List" size="200 800"><layout-group direction="vertical"/>
<object name="Row"><image sprite="row"/></object></object>)"));
  project.write("edits.yaml", "edits: [{fill: {parent: List, prefab: List/Row, count: 5}}]");
  EXPECT_EQ(project.json({"whatif", "a.xml", "--edits", "edits.yaml"})["after"]["vertices"], 24);
  project.write("a.xml", in_root(R"(<object name="Hud"><object name="Back"><image/></object>
<object name="Icon" position="0 0 -5" anchored-position="200 0"><image sprite="icon"/></object>
<object name="Front" anchored-position="400 0"><image/></object></object>)"));
  const Json findings = project.json({"lint", "a.xml"})["findings"];
  const auto found = std::ranges::find_if(findings, [](const Json& finding) { return finding["rule"] == "off-plane"; });
  ASSERT_NE(found, findings.end());
  EXPECT_EQ((*found)["cause_file"], "a.xml");
  EXPECT_EQ((*found)["line"], 3);
}

TEST(Xml, MistakesAreErrorsWithTheirLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"<object><imge/></object>", "did you mean 'image'"},
      {R"(<object><image sprit="a"/></object>)", "did you mean 'sprite'"},
      {R"(<object><image type="slised"/></object>)", "did you mean 'sliced'"},
      {R"(<object size="1,5 2"/>)", "must be 2 numbers"},
      {R"(<object size="nan 2"/>)", "must be 2 numbers"},
      {R"(<object active="maybe"/>)", "true or false"},
      {R"(<object name="a" name="b"/>)", "twice"},
      {R"(<object position="5 5 0"/>)", "anchored-position"},
      {R"(<object size="5 5"><ui-sprite/></object>)", "'width' and 'height'"},
      {R"(<object name="Knob"><slider handle="Knb"/></object>)", "did you mean 'Knob'"},
      {R"(<object name="a"><slider handle="a"/></object><object name="a"/>)", "several objects"},
      {"<object><text>Hello</text></object>", "loose text"},
      {R"(<assets><sprite size="1 1"/></assets>)", "needs 'id'"},
      {R"(<assets><sprite id="a"/><sprite id="a"/></assets>)", "a second <sprite>"},
      {R"(<assets><texture id="a" format="ETC2_RGBA"/></assets>)", "unknown format"},
      {R"(<assets><texture id="a" max-size="0"/></assets>)", "must be from 1"},
      {"<object><image></object>", "not well-formed"}};
  const TempProject project;
  for (const auto& [body, message] : cases) {
    project.write("a.xml", in_root(body));
    const RunResult result = project.run({"analyze", "a.xml"});
    EXPECT_EQ(result.exit_code, 2) << body;
    EXPECT_THAT(result.err, AllOf(HasSubstr("a.xml:2:"), HasSubstr(message)));
  }
}

TEST(Xml, RefusesOtherVersionsAndEndlessNesting) {
  const TempProject project;
  project.write("a.xml", R"(<drydraw version="2"/>)");
  EXPECT_THAT(project.run({"analyze", "a.xml"}).err, HasSubstr("reads version 1"));
  std::string nest;
  for (const char* part : {"<object>", "</object>"}) {
    for (int level = 0; level < 50'000; ++level) nest += part;
  }
  project.write("a.xml", in_root(nest));
  EXPECT_THAT(project.run({"analyze", "a.xml"}).err, HasSubstr("deep, the limit"));
}

TEST(Xml, AProjectsOtherXmlIsLeftAlone) {
  const TempProject project;
  project.add_asset("Assets/link.xml", "<linker/>");
  project.add_asset("Assets/Sketch.xml",
                    "\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<!-- a sketch -->\r\n" + manual_example(0));
  const Json result = project.json({"analyze"});
  EXPECT_EQ(result["screens"].size(), 1);
  EXPECT_TRUE(result["problems"].empty());
  EXPECT_EQ(project.run({"analyze", "Assets/link.xml"}).exit_code, 2);
}

TEST(Xml, ControlCharactersSurviveEscaping) {
  for (const std::string text : {"a\vb", "_x000B_", "_x0041\v", "_x005F_x0041_", "_x0041_x0041_", "plain_x"}) {
    EXPECT_EQ(escape_controls(text).find('\v'), std::string::npos);
    EXPECT_EQ(unescape_controls(escape_controls(text)), text);
  }
}

TEST(XmlCapture, IsHeadedWithItsOwnResolution) {
  const TempProject project;
  const std::string canvas = R"(<object name="A"><canvas/><image/></object>)";
  project.write("capture.xml", in_root(R"(<capture resolution="800 600"/>)" + canvas));
  project.write("plain.xml", in_root(canvas));
  EXPECT_THAT(project.run({"analyze", "capture.xml"}).out, HasSubstr(" at 800x600\n"));
  EXPECT_THAT(project.run({"analyze", "capture.xml", "plain.xml"}).out,
              HasSubstr(" at 1920x1080; capture.xml at 800x600\n"));
  const Json both = Json::parse(project.run({"analyze", "capture.xml", "plain.xml", "--format", "json"}).out);
  EXPECT_EQ(both.at("screens").at(0).at("resolution"), Json::array({800, 600}));
  EXPECT_FALSE(both.at("screens").at(1).contains("resolution"));
}

}  // namespace

}  // namespace drydraw::xml
