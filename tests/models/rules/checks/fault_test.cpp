#include "tests/models/rules/checks/fixture.h"

namespace drydraw::rules::check_tests {

namespace {

TEST_F(Checks, TooManyVertices) {
  ugui("Guilty", [](P& p, Id root) { p.script(long_text(p, root, 2200), "Outline"); });
  ugui("JustUnder", [](P& p, Id root) { p.script(long_text(p, root, 2100), "Outline"); });
  ngui("GuiltyNgui", [&](P& p, Id root) {
    ngui_sprite(p, root, "Floor", {}, ngui_atlas("Tiles", 64, 4), "mType: 2\nmWidth: 512\nmHeight: 512");
  });
  EXPECT_EQ(expect_only_guilty("too-many-vertices").at(0).level, Level::Error);
}

TEST_F(Checks, BrokenReference) {
  gallery("Guilty", {"Assets/gone.png", "Assets/gone.png"});
  const std::string sparse = picture("sparse", {8, 8});
  remove(sparse);
  gallery("OnlyItsMetaIsHere", {sparse});
  gallery("BuiltIn", {""}, "m_Sprite: {fileID: 10905, guid: 0000000000000000f000000000000000, type: 0}");
  const std::vector<Finding> found = expect_only_guilty("broken-reference");
  ASSERT_EQ(found.size(), 1);
  EXPECT_EQ(found[0].level, Level::Error);
  EXPECT_EQ(found[0].amount, 2);
}

TEST_F(Checks, BrokenReferenceOnlyWarnsOfWhatAnAbsentPackageMayHold) {
  gallery("Guilty", {""}, "m_Material: " + ref_to("Assets/gone.mat", 2100000));
  EXPECT_EQ(expect_only_guilty("broken-reference").at(0).level, Level::Error);
  write("Packages/manifest.json", R"({"dependencies": {"com.example.effects": "1.0.0"}})");
  EXPECT_EQ(expect_only_guilty("broken-reference").at(0).level, Level::Warning);
}

TEST_F(Checks, BrokenReferenceBlamesTheFileThatOverridesOrNests) {
  P part;
  const Id image = part.image(P::kRoot, "Icon", cell(0));
  add_asset("Assets/Part.prefab", part.str());
  const auto instance = [](int id, std::string_view source, const std::string& changes) {
    return unity_object(1001, id, "PrefabInstance",
                        "m_Modification:\n  m_TransformParent: {fileID: 0}\n  m_Modifications:" + changes +
                            "\nm_SourcePrefab: " + ref_to(source, 100100000));
  };
  const std::string change =
      fmt::format("\n  - target: {}\n    propertyPath: m_Sprite\n    value: \n    objectReference: {}",
                  ref_to("Assets/Part.prefab", image + 2), sprite_ref("Assets/gone.png"));
  add_asset("Assets/Guilty.unity", std::string(kUnityHeader) + instance(7, "Assets/Part.prefab", change) +
                                       instance(8, "Assets/Gone.prefab", " []"));
  const std::vector<Finding> found = expect_only_guilty("broken-reference");
  ASSERT_EQ(found.size(), 2);
  for (const Finding& finding : found) EXPECT_EQ(finding.cause_file, "Assets/Guilty.unity");
}

TEST_F(Checks, MergeConflict) {
  gallery("Innocent", {""});
  add_asset("Assets/Guilty.prefab",
            read("Assets/Innocent.prefab") + "<<<<<<< HEAD\n  a: 1\n=======\n  a: 2\n>>>>>>> other\n");
  ugui("MarkersInAText", [](P& p, Id root) { p.text(root, "Label", cell(0), "'<<<<<<< back'"); });
  EXPECT_EQ(expect_only_guilty("merge-conflict").at(0).level, Level::Error);
}

TEST_F(Checks, DuplicateGuid) {
  const auto duplicates = [&] { return std::ranges::count(findings(), "duplicate-guid", &Finding::rule); };
  gallery("Screen", {picture("a", {8, 8}), picture("b", {8, 8})});
  EXPECT_EQ(duplicates(), 0);
  write("Assets/b.png.meta", read("Assets/a.png.meta"));
  EXPECT_EQ(duplicates(), 1);
}

TEST_F(Checks, MissingSpriteName) {
  const auto named = [&](const std::string& name, const std::string& sprite) {
    ngui(name, [&](P& p, Id root) { ngui_sprite(p, root, "Icon", {}, ngui_atlas("Art"), "mSpriteName: " + sprite); });
  };
  named("Guilty", "renamed");
  named("Present", "b");
  named("Placeholder", "");
  expect_only_guilty("missing-sprite-name");
}

TEST_F(Checks, ReplacementCycle) {
  const auto replace = [&](const std::string& name, const std::string& with) {
    const std::string path = "Assets/" + name + ".asset";
    write(path, read(path) + "  mReplacement: " + with + '\n');
  };
  const std::vector<std::string> atlases{ngui_atlas("A"), ngui_atlas("B"), ngui_atlas("Stand"), ngui_atlas("Real")};
  replace("A", atlases[1]);
  replace("B", atlases[0]);
  replace("Stand", atlases[3]);
  ngui("Guilty", [&](P& p, Id root) { ngui_sprite(p, root, "Icon", {}, atlases[0]); });
  ngui("Ends", [&](P& p, Id root) { ngui_sprite(p, root, "Icon", {}, atlases[2]); });
  expect_only_guilty("replacement-cycle");
}

}  // namespace

}  // namespace drydraw::rules::check_tests
