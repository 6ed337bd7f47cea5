#include "models/base/limits.h"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <regex>

#include "analyzer/source/disk.h"
#include "models/simulation/simulate.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/sketch.h"
#include "tests/support/temp_project.h"

namespace drydraw {

namespace {

using testing::HasSubstr;

std::string repeated(std::string_view part, std::size_t count) {
  std::string text;
  for (; count > 0; --count) text += part;
  return text;
}

/// From each constant's name to its value, where `name` and `value` are groups of the pattern.
std::map<std::string, std::string> limits_in(std::string_view file, const char* pattern, int name, int value) {
  const std::string text = read_file(source_path(file)).value();
  const std::regex entry(pattern);
  std::map<std::string, std::string> found;
  for (auto match = std::sregex_iterator(text.begin(), text.end(), entry); match != std::sregex_iterator(); ++match)
    found[match->str(name)] = std::regex_replace(match->str(value), std::regex(R"([', ]|\* k)"), "");
  return found;
}

TEST(Limits, TheManualGivesEachAsTheCodeHasIt) {
  auto in_code = limits_in("models/base/limits.h", R"((k\w+) = ([^;]+);)", 1, 2);
  in_code.erase("kMiB");
  EXPECT_EQ(in_code.at("kGameObjects"), std::to_string(limits::kGameObjects));
  EXPECT_EQ(limits_in("docs/limits.md", R"(\| ([\d,]+(?: MiB)?)[a-z ]* \| `(k\w+)`)", 2, 1), in_code);
}

/// The cause of its refusal; empty when it is analysed.
std::string refusal_of(const PrefabWriter& prefab) {
  const TempProject project;
  project.add_asset("Assets/A.prefab", prefab.str());
  const Json problems = project.json({"analyze"})["problems"];
  return problems.empty() ? "" : problems[0]["message"];
}

PrefabWriter chain_of(int depth, std::size_t name_bytes) {
  PrefabWriter prefab;
  for (PrefabWriter::Id id = PrefabWriter::kRoot; depth > 0; --depth)
    id = prefab.rect(id, std::string(name_bytes, 'n'));
  return prefab;
}

PrefabWriter texts_of(int count, std::size_t bytes) {
  PrefabWriter prefab;
  const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, "Root");
  for (; count > 0; --count) prefab.text(root, "Text", {{0, 0}, {99, 99}}, std::string(bytes, 'a'));
  return prefab;
}

TEST(Limits, AScreenMayReachEachButNotPassIt) {
  EXPECT_EQ(refusal_of(chain_of(limits::kHierarchyDepth, 1)), "");
  EXPECT_THAT(refusal_of(chain_of(limits::kHierarchyDepth + 1, 1)), HasSubstr("objects more than 1000 deep"));
  EXPECT_EQ(refusal_of(chain_of(1, limits::kNameBytes)), "");
  EXPECT_THAT(refusal_of(chain_of(1, limits::kNameBytes + 1)), HasSubstr("line 3: has a name of more than"));
  EXPECT_THAT(refusal_of(chain_of(400, limits::kNameBytes)), HasSubstr("paths of more than 64 MiB"));
  EXPECT_EQ(refusal_of(texts_of(1, limits::kTextBytes)), "");
  EXPECT_THAT(refusal_of(texts_of(1, limits::kTextBytes + 1)), HasSubstr("a text of more than"));
  EXPECT_THAT(refusal_of(texts_of(26, limits::kTextBytes)), HasSubstr("texts of more than 5000000 bytes"));
}

TEST(Limits, ShowingEachHiddenObjectOfAHugeScreenIsRefused) {
  PrefabWriter prefab;
  const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, "Root");
  for (int row = 0; row < 5'000; ++row) prefab.deactivate(prefab.rect(root, "Row"));
  const TempProject project;
  project.add_asset("Assets/A.prefab", prefab.str());
  EXPECT_EQ(project.run({"explain", "Assets/A.prefab", "--change", "enable:Root/Row"}).exit_code, 0);
  EXPECT_THAT(project.run({"explain", "Assets/A.prefab", "--change", "enable:Root/*"}).err,
              HasSubstr("enables 5000 hidden objects, and the limit for a screen this large is 3999"));
}

TEST(Limits, AliasesCountAsAllThatTheyRepeat) {
  std::string laughs = "- &a0 [x, x]\n";
  for (int level = 0; level < 12; ++level)
    laughs += fmt::format("- &a{} [{}]\n", level + 1, repeated(fmt::format("*a{}, ", level), 9));
  const std::string long_word = "- &a " + std::string(50'000, 'x') + '\n';
  const std::vector<std::pair<std::string, std::string>> cases{
      {laughs, "more than 200000 values"},
      {long_word + repeated("- *a\n", 100), "larger than 4 MiB once aliases are expanded"},
      {long_word + repeated("- {*a : 1}\n", 100), "larger than 4 MiB once aliases are expanded"},
      {"&a [*a]", "more than 100 deep"},
      {repeated("[", 5000), "more than 100 deep"},
      {repeated("#\n", limits::kTypedFileBytes), "larger than 4 MiB"}};
  const TempProject demo("demo");
  for (const auto& [text, cause] : cases) {
    demo.write("edits.yaml", text);
    EXPECT_THAT(demo.run({"whatif", "Assets/UI/Hud.prefab", "--edits", "edits.yaml"}).err, HasSubstr(cause));
    demo.write("drydraw.yaml", text);
    const RunResult result = demo.run({"analyze"});
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr("drydraw.yaml"), HasSubstr(cause)));
    demo.remove("drydraw.yaml");
  }
}

TEST(Limits, SharedEditsCountOnceForEachExperiment) {
  std::string text = "edits:\n" + repeated("- show: Hud\n", 500) + "experiments:\n";
  for (int experiment = 0; experiment < 500; ++experiment) text += fmt::format("  e{}: []\n", experiment);
  const TempProject demo("demo");
  demo.write("edits.yaml", text);
  EXPECT_THAT(demo.run({"whatif", "Assets/UI/Hud.prefab", "--edits", "edits.yaml"}).err,
              HasSubstr("repeat more than 200000 edits"));
}

TEST(Limits, EveryTileIsCountedThoughOnlySomeArePictured) {
  constexpr int kImages = 150;
  constexpr int kTilesEach = 40 * 40;
  Sketch sketch;
  for (int image = 0; image < kImages; ++image)
    sketch.edit<Image>(sketch.image(kNoElement, {{0, 0}, {64 * 40, 64 * 40}}, "tile")).type = Image::Type::Tiled;
  close_subtrees(sketch.screen);
  std::int64_t vertices = 0;
  std::size_t pictured = 0;
  const Cost cost = simulation::simulate(sketch.screen, sketch.assets, {}, {.keep_quads = true});
  for (const Mesh& mesh : cost.drawing.meshes) {
    vertices += mesh.vertices;
    pictured += mesh.quads.size();
  }
  EXPECT_EQ(vertices, 4 * kImages * kTilesEach);
  EXPECT_NEAR(pictured, limits::kScreenPicturedTiles, kTilesEach);
}

}  // namespace

}  // namespace drydraw
