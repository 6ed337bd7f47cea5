#include <gmock/gmock.h>

#include "models/textures/policy.h"
#include "tests/analyzer/survey/texture_project.h"

namespace drydraw::survey {

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view kPolicy = R"(import_policy:
  - name: UI
    folder: assets\UI\
    type: sprite
    format: {android: {opaque: ETC_RGB4, alpha: ETC2_RGBA8}, ios: ASTC_6x6}
    max_size: 256
    mipmaps: false
  - {name: Backdrops, folder: Assets/UI, pattern: "bg_*.png", max_size: 1024}
  - {name: Unused, folder: Assets/Nothing}
)";

TEST(ImportPolicy, TheLastMatchWinsAndEditsCureTheBreach) {
  const TempProject project;
  project.write("drydraw.yaml", kPolicy);
  project.add_sprite("Assets/UI/fine.png");
  project.add_sprite("Assets/UI/Deep/bg_sky.png", 512, 512, with_format(4));
  project.add_sprite("Assets/UI/bad.png", 512, 512, with_format(4) + "  mipmaps:\n    enableMipMap: 1\n");
  project.add_sprite("Assets/UIKit/other.png", 512, 512, with_format(4));
  const Json groups = project.json({"textures", "--by", "rule"})["groups"];
  std::vector<std::string> lines;
  for (const Json& group : groups)
    lines.push_back(fmt::format("{} {} {}", group["name"].get<std::string>(), group["count"].dump(),
                                group["violation_count"].dump()));
  EXPECT_THAT(lines, ElementsAre("UI 2 1", "Backdrops 1 0", "Unused 0 0", "(no rule) 1 0"));

  const RunResult lint = project.run({"lint", "--format", "json"});
  EXPECT_EQ(lint.exit_code, 1);
  const Json findings = lint.json()["findings"];
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0]["rule"], "import-policy");
  EXPECT_EQ(findings[0]["edits"].dump(),
            R"([{"texture":{"file":"Assets/UI/bad.png","format":"ETC2_RGBA8","max_size":256,"mipmaps":false}}])");
  EXPECT_EQ(findings[0]["saving"]["texture_bytes"], 1'398'100 - 256 * 256);
}

TEST(ImportPolicy, OnlyTheFilesAskedAboutAndOnlyWhatIsCertain) {
  const TempProject project;
  project.write("drydraw.yaml", kPolicy);
  project.add_sprite("Assets/UI/bad.png", 64, 64, with_format(4));
  project.add_sprite("Assets/UI/Good/fine.png");
  project.add_asset("Assets/UI/Good/unread.png", "damaged", "TextureImporter:\n  textureType: 8\n" + with_format(47));
  EXPECT_EQ(project.run({"lint", "Assets/UI/Good"}).exit_code, 0);
  EXPECT_EQ(project.run({"lint", "Assets/UI/bad.png"}).exit_code, 1);
}

TEST(ImportPolicy, MistakesNameTheirLine) {
  const TempProject project;
  for (const auto& [rule, message] : {std::pair("{mipmap: false}", "did you mean 'mipmaps'"),
                                      {"{format: {andriod: DXT1}}", "did you mean 'android'"},
                                      {"{format: ASTC6}", "unknown format"},
                                      {"{max_size: 300}", "power of two"}}) {
    project.write("drydraw.yaml", fmt::format("import_policy:\n  - {}\n", rule));
    const RunResult result = project.run({"textures"});
    EXPECT_EQ(result.exit_code, 2);
    EXPECT_THAT(result.err, AllOf(HasSubstr("drydraw.yaml:2"), HasSubstr(message)));
  }
}

}  // namespace

}  // namespace drydraw::survey
