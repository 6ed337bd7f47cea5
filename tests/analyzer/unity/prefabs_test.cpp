#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "analyzer/unity/prefab_ids.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw::unity {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string modification(std::string_view prefab, std::int64_t target, std::string_view property,
                         std::string_view value, std::string_view reference = "{fileID: 0}") {
  return fmt::format("\n  - target: {}\n    propertyPath: {}\n    value: {}\n    objectReference: {}",
                     ref_to(prefab, target), property, value, reference);
}

std::string instance(std::int64_t id, std::string_view prefab, std::int64_t parent, std::string_view modifications = "",
                     std::string_view more = "") {
  return unity_object(
      1001, id, "PrefabInstance",
      fmt::format("m_Modification:\n  m_TransformParent: {}\n  m_Modifications:{}\n{}\nm_SourcePrefab: {}",
                  local_ref(parent), modifications, more, ref_to(prefab, 100100000)));
}

std::string stripped(int class_id, std::int64_t id, std::int64_t instance_id, std::string_view prefab,
                     std::int64_t source) {
  return fmt::format("--- !u!{} &{} stripped\nObject:\n  m_CorrespondingSourceObject: {}\n  m_PrefabInstance: {}\n",
                     class_id, id, ref_to(prefab, source), local_ref(instance_id));
}

std::string added_child(std::int64_t id, std::string_view name, std::int64_t father) {
  return unity_object(1, id, "GameObject", fmt::format("m_Name: {}", name)) +
         unity_object(224, id + 1, "RectTransform",
                      fmt::format("m_GameObject: {}\nm_Father: {}", local_ref(id), local_ref(father)));
}

constexpr const char* kButton = "Assets/Button.prefab";
constexpr const char* kTop = "Assets/Top.prefab";

/// Button (100) holds Icon (200, with its Image 202) and Label (300).
class Prefabs : public testing::Test {
 protected:
  void SetUp() override {
    project.add_sprite("Assets/a.png");
    project.add_sprite("Assets/b.png", 128, 128);
    PrefabWriter button;
    const auto root = button.image(PrefabWriter::kRoot, "Button", {{0, 0}, {200, 100}}, "Assets/a.png");
    button.image(root, "Icon", {{0, 0}, {50, 50}}, "Assets/a.png");
    button.text(root, "Label", {{100, 0}, {100, 50}}, "OK");
    project.add_asset(kButton, button.str());
  }

  Json load(const std::string& objects, const std::string& file = kTop) const {
    project.add_asset(file, std::string(kUnityHeader) + objects);
    return project.screen(file);
  }

  static std::vector<std::string> paths(const Json& screen) {
    std::vector<std::string> result;
    for (const Json& element : screen.at("elements")) result.push_back(element.at("path"));
    return result;
  }

  TempProject project;
};

TEST_F(Prefabs, VariantOverridesFieldsAndHeldAssets) {
  const Json base = project.screen(kButton);
  const Json variant =
      load(instance(7, kButton, 0,
                    modification(kButton, 100, "m_Name", "Big") + modification(kButton, 101, "m_SizeDelta.x", "640") +
                        modification(kButton, 300, "m_IsActive", "0") +
                        modification(kButton, 202, "m_Sprite", "", sprite_ref("Assets/b.png")) +
                        modification(kButton, 999, "m_Name", "gone")));
  EXPECT_THAT(paths(variant), ElementsAre("Big", "Big/Icon"));
  EXPECT_EQ(variant["elements"][0]["rect"][2], 640);
  EXPECT_EQ(variant["texture_bytes"], 64 * 64 + 128 * 128);
  EXPECT_EQ(variant["game_objects"], 3);
  EXPECT_EQ(project.screen(kButton), base);
}

TEST_F(Prefabs, OverridesLeftFromAnotherSourceAreIgnored) {
  const std::string overrides =
      modification(kButton, 100, "m_Name", "Current") + modification("Assets/Deleted.prefab", 100, "m_Name", "Stale");
  EXPECT_THAT(paths(load(instance(7, kButton, 0, overrides))), ElementsAre("Current", "Current/Icon", "Current/Label"));
}

TEST_F(Prefabs, OuterFileReachesNestedObjectsByTheirXorIds) {
  constexpr std::int64_t kInner = -8472761654500090244;
  load(instance(kInner, kButton, 0), "Assets/Middle.prefab");
  const auto icon = static_cast<std::int64_t>(nested_id(FileId{200}, FileId{kInner}));
  EXPECT_GT(icon, 0);
  EXPECT_THAT(paths(load(instance(5, "Assets/Middle.prefab", 0,
                                  modification("Assets/Middle.prefab", icon, "m_Name", "a/b[*]")))),
              ElementsAre("Button", "Button/a\\/b\\[\\*]", "Button/Label"));
}

TEST_F(Prefabs, ObjectsAndComponentsAreAddedAndRemoved) {
  const std::string lists = fmt::format(
      "  m_RemovedComponents:\n  - {}\n  m_RemovedGameObjects:\n  - {}\n  m_AddedGameObjects:\n  - insertIndex: 0\n    "
      "addedObject: {{fileID: 41}}",
      ref_to(kButton, 202), ref_to(kButton, 300));
  const Json screen = load(instance(7, kButton, 0, "", lists) + stripped(224, 8, 7, kButton, 101) +
                           stripped(1, 9, 7, kButton, 100) + added_child(30, "Icon", 8) + added_child(40, "First", 8) +
                           unity_object(114, 50, "MonoBehaviour",
                                        "m_GameObject: {fileID: 9}\nm_Script: {fileID: -1200242548, guid: "
                                        "f70555f144d8491a825f0804e09c671c, type: 3}"));
  EXPECT_THAT(paths(screen), ElementsAre("Button", "Button/First", "Button/Icon", "Button/Icon[1]"));
  EXPECT_EQ(screen["graphics"], 1);
  EXPECT_EQ(screen["draw_calls"], 2);  // The added Mask, known by its DLL id, pushes and pops.
}

TEST_F(Prefabs, OldSceneExpandsInstancesUnlessTheyAreWrittenOut) {
  const std::string canvas =
      added_child(10, "Canvas", 0) + unity_object(223, 12, "Canvas", "m_GameObject: {fileID: 10}");
  const std::string old =
      unity_object(1001, 20, "Prefab",
                   "m_Modification:\n  m_TransformParent: {fileID: 11}\nm_ParentPrefab: " + ref_to(kButton, 100100000) +
                       "\nm_IsPrefabParent: 0");
  EXPECT_EQ(load(canvas + old, "Assets/Old.unity")["game_objects"], 4);
  const std::string written =
      unity_object(1, 30, "GameObject",
                   "m_PrefabParentObject: " + ref_to(kButton, 100) + "\nm_PrefabInternal: {fileID: 20}") +
      unity_object(224, 31, "RectTransform", "m_GameObject: {fileID: 30}\nm_Father: {fileID: 11}");
  EXPECT_EQ(load(canvas + old + written, "Assets/Old.unity")["game_objects"], 2);
}

TEST_F(Prefabs, SceneRootsGiveTheOrderAndGraphicsNeedACanvas) {
  const Json scene = load(added_child(10, "A", 0) + instance(20, kButton, 0) +
                              unity_object(1660057539, 9, "SceneRoots", "m_Roots:\n- {fileID: 20}\n- {fileID: 11}"),
                          "Assets/S.unity");
  EXPECT_THAT(paths(scene), ElementsAre("Button", "Button/Icon", "Button/Label", "A"));
  EXPECT_EQ(scene["draw_calls"], 0);
}

TEST_F(Prefabs, LocalPackagesAndThePackageCacheAreIndexed) {
  project.write("Packages/manifest.json", R"({"dependencies": {"com.a": "file:../Shared/a", "com.b": "1.0.0"}})");
  for (const std::string file :
       {"Shared/a/X.prefab", "Library/PackageCache/com.b@1.0.0/Y.prefab", "Packages/com.c/Z.prefab"}) {
    project.add_asset(file, project.read(kButton));
    EXPECT_EQ(load(instance(7, file, 0))["game_objects"], 3) << file;
  }
}

TEST_F(Prefabs, CycleAndMissingSourceAreNamedAndTheRestIsAnalysed) {
  project.add_asset("Assets/A.prefab", project.read(kButton) + instance(7, "Assets/B.prefab", 101) +
                                           instance(8, "Assets/Gone.prefab", 101));
  project.add_asset("Assets/B.prefab", project.read(kButton) + instance(7, "Assets/A.prefab", 101));
  const Json result = project.json({"analyze"});
  ASSERT_EQ(result["screens"].size(), 3U);
  EXPECT_EQ(result["screens"][0]["game_objects"], 3);
  EXPECT_EQ(result["screens"][0]["unknown"].size(), 2U);
  EXPECT_TRUE(result["screens"][0]["texture_bytes"].is_null());
  EXPECT_THAT(result["problems"].dump(), HasSubstr("cycle of nested prefabs through Assets/A.prefab"));
  EXPECT_THAT(result["problems"].dump(), HasSubstr(guid_of("Assets/Gone.prefab")));
}

TEST_F(Prefabs, ExponentialNestingIsRefused) {
  std::string inner = kButton;
  for (int level = 0; level < 10; ++level) {
    std::string text = project.read(kButton);
    for (int copy = 0; copy < 30; ++copy) text += instance(1000 + copy, inner, 101);
    project.add_asset(inner = fmt::format("Assets/Level{}.prefab", level), text);
  }
  const RunResult result = project.run({"analyze", inner, "--format", "json"});
  EXPECT_THAT(result.out + result.err, HasSubstr("more than 500000 GameObjects"));
}

TEST(DoTweenAnimations, ChangeWhatTheirTypeSays) {
  const TempProject project;
  for (const auto& [type, motion] :
       {std::pair{3, R"(turns="true")"}, {6, R"(change="color")"}, {7, R"(change="alpha")"}, {8, R"(change="text")"}}) {
    PrefabWriter prefab;
    prefab.script(prefab.image(PrefabWriter::kRoot, "Icon", {}), "0123456789abcdef0123456789abcdef",
                  "loops: 1\nanimationType: " + std::to_string(type));
    project.add_asset("Assets/Icon.prefab", prefab.str());
    EXPECT_THAT(project.run({"export", "Assets/Icon.prefab"}).out, testing::HasSubstr(motion)) << type;
  }
}

}  // namespace

}  // namespace drydraw::unity
