#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw {

namespace {

using testing::HasSubstr;

struct PackerCase {
  const char* editor;
  int mode;
  const char* file;
  const char* holds;
};

class AtlasPlanning : public testing::Test {
 protected:
  static void add_screen(const TempProject& project, const std::string& name, int sprites, int side) {
    PrefabWriter prefab;
    const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, name, {{0, 0}, {1900, 600}});
    for (int index = 0; index < sprites; ++index) {
      const std::string image = fmt::format("Assets/{}{}.png", name, index);
      project.add_sprite(image, side, side);
      prefab.image(root, "Icon", {{static_cast<float>(index) * 110, 0}, {100, 100}}, image);
    }
    project.add_asset("Assets/" + name + ".prefab", prefab.str());
  }
};

TEST_F(AtlasPlanning, WritesTheFormThatTheProjectUses) {
  for (const PackerCase& form : {PackerCase{"2019.4.1f1", 4, "Assets/Atlases/ShopSprites.spriteatlas", "m_EditorData"},
                                 {"2021.3.1f1", 5, "Assets/Atlases/ShopSprites.spriteatlasv2", "packingSettings"},
                                 {"2022.3.1f1", 0, "Assets/Atlases/ShopSprites.spriteatlasv2.meta", "packingSettings"},
                                 {"2018.4.1f1", 2, "Assets/Shop0.png.meta", "spritePackingTag: ShopSprites"}}) {
    const TempProject project;
    project.write("ProjectSettings/ProjectVersion.txt", fmt::format("m_EditorVersion: {}\n", form.editor));
    project.write("ProjectSettings/EditorSettings.asset",
                  std::string(kUnityHeader) +
                      unity_object(159, 1, "EditorSettings", fmt::format("m_SpritePackerMode: {}", form.mode)));
    add_screen(project, "Shop", 4, 64);
    EXPECT_THAT(project.run({"atlas", "plan", "--apply"}).out, HasSubstr("Draw calls: 4 -> 1")) << form.editor;
    EXPECT_THAT(project.read(form.file), HasSubstr(form.holds));
    EXPECT_EQ(project.json({"atlas", "plan"}).at("atlases").size(), 0);
  }
}

TEST_F(AtlasPlanning, KeepsFeaturesApartAndLargeArtLoose) {
  const TempProject project;
  add_screen(project, "Shop", 3, 64);
  add_screen(project, "Map", 3, 64);
  add_screen(project, "Sky", 2, 600);
  const Json plan = project.json({"atlas", "plan"});
  EXPECT_EQ(plan["atlases"].size(), 2);
  EXPECT_EQ(plan["loose"]["large art"].size(), 2);
  EXPECT_FALSE(std::filesystem::exists(project.root() / "Assets/Atlases"));
}

TEST_F(AtlasPlanning, StaysWithinTheAllowance) {
  const TempProject project;
  add_screen(project, "Shop", 5, 256);
  for (const int allowance : {0, 100, 1024}) {
    const Json plan = project.json({"atlas", "plan", "--allowance-kib", std::to_string(allowance)});
    for (const Json& screen : plan["screens"])
      EXPECT_LE(screen["known_texture_bytes_after"].get<int>(),
                screen["known_texture_bytes_before"].get<int>() + allowance * 1024);
    EXPECT_TRUE(allowance < 1024 || plan["screens"][0]["draw_calls_after"] == 1);
  }
}

TEST_F(AtlasPlanning, ALaterSpriteJoinsTheAtlas) {
  const TempProject project;
  add_screen(project, "Shop", 3, 64);
  project.run({"atlas", "plan", "--apply"});
  add_screen(project, "Shop", 4, 64);
  EXPECT_THAT(project.run({"atlas", "plan", "--apply"}).out,
              testing::AllOf(HasSubstr("extended"), HasSubstr("Changed 1 file. Draw calls: 2 -> 1")));
}

}  // namespace

}  // namespace drydraw
