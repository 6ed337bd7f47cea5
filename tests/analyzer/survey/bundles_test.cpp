#include <gmock/gmock.h>

#include "tests/analyzer/survey/texture_project.h"

namespace drydraw::survey {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Bundles, AnAssetWithNoBundleIsCopiedIntoEachThatNeedsIt) {
  const TempProject project;
  project.add_sprite("Assets/shared.png", 256, 256);
  project.add_asset("Assets/Title.ttf", std::string(20'000, 'x'));
  PrefabWriter prefab;
  const auto root = prefab.image(PrefabWriter::kRoot, "Root", {{0, 0}, {99, 99}}, "Assets/shared.png");
  prefab.script(prefab.rect(root, "Text"), "Text", "m_FontData:\n  m_Font: " + ref_to("Assets/Title.ttf", 12800000));
  project.add_asset("Assets/A.prefab", prefab.str(), "PrefabImporter:\n  assetBundleName: a\n");
  project.add_asset("Assets/B.prefab", prefab.str(),
                    "PrefabImporter:\n  assetBundleName: b\n  assetBundleVariant: hd\n");
  project.add_asset("Assets/Shop/C.prefab", prefab.str());
  project.add_asset("Assets/Shop/D.prefab", prefab.str());
  add_folder(project, "Assets/Shop", "DefaultImporter:\n  assetBundleName: shop\n");
  const Json copies = project.json({"textures", "--bundles"})["bundle_copies"];
  EXPECT_THAT(entry_of(copies, "Assets/shared.png")["bundles"], ElementsAre("a", "b.hd", "shop"));
  EXPECT_EQ(entry_of(copies, "Assets/shared.png")["wasted_stored_bytes"], 2 * 256 * 256);
  EXPECT_EQ(entry_of(copies, "Assets/Title.ttf")["wasted_stored_bytes"], 40'000);
  EXPECT_EQ(entry_of(project.json({"lint"})["findings"], "bundle-copy", "rule")["level"], "advice");

  EXPECT_THAT(project.run({"textures", "--bundles"}).out, testing::Not(HasSubstr("at least")));
  project.write("Assets/shared.png", "not an image");
  EXPECT_THAT(project.run({"textures", "--bundles"}).out, HasSubstr("wasting at least"));

  project.add_sprite("Assets/shared.png", 256, 256, "  assetBundleName: common\n");
  EXPECT_EQ(project.json({"textures", "--bundles"})["bundle_copies"].size(), 1);
}

TEST(Bundles, AddressablesGroupsPackAsTheirSchemaSays) {
  const TempProject project;
  const std::vector<std::string> sprites{"Assets/Art/a.png", "Assets/Art/b.png"};
  for (const std::string& sprite : sprites) project.add_sprite(sprite);
  add_atlas(project, "Assets/Art.spriteatlas", "Assets/Art");
  add_screen_of(project, "Assets/A.prefab", {sprites[0]});
  add_screen_of(project, "Assets/B.prefab", {sprites[1]});
  const auto copies = [&](const std::vector<std::string>& entries, std::string_view schema) {
    std::string fields = "m_GroupName: UI\nm_SerializeEntries:\n";
    for (const std::string& entry : entries)
      fields += fmt::format("- m_GUID: {}\n  m_SerializedLabels:\n  - {}\n", guid_of(entry), entry.substr(7, 1));
    project.add_asset("Assets/Group.asset",
                      std::string(kUnityHeader) + unity_object(114, 11400000, "MonoBehaviour",
                                                               fields + "m_SchemaSet:\n  m_Schemas:\n  - " +
                                                                   ref_to("Assets/Schema.asset", 11400000)));
    project.add_asset("Assets/Schema.asset",
                      std::string(kUnityHeader) + unity_object(114, 11400000, "MonoBehaviour", schema));
    return project.json({"textures", "--bundles"})["bundle_copies"];
  };
  const std::vector<std::string> prefabs{"Assets/A.prefab", "Assets/B.prefab"};
  EXPECT_THAT(copies(prefabs, "m_BundleMode: 0"), IsEmpty());
  EXPECT_EQ(copies(prefabs, "m_BundleMode: 1")[0]["file"], "Assets/Art.spriteatlas");
  EXPECT_THAT(copies(prefabs, "m_BundleMode: 2")[0]["bundles"], ElementsAre("UI (A)", "UI (B)"));
  EXPECT_THAT(copies(prefabs, "m_IncludeInBuild: 0\nm_BundleMode: 1"), IsEmpty());
  EXPECT_THAT(copies(sprites, "m_BundleMode: 1"), IsEmpty());
}

}  // namespace

}  // namespace drydraw::survey
