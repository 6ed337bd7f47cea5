#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw::unity {

namespace {

using testing::HasSubstr;

constexpr Rect kCell{{0, 0}, {100, 100}};
constexpr const char* kGraphicFields =
    "m_Material: {fileID: 0}\nm_Color: {r: 1, g: 1, b: 1, a: 1}\nm_RaycastTarget: 1\n";

class AssetsOnDisk : public testing::Test {
 protected:
  Json analyse() const {
    project.add_asset("Assets/S.prefab", prefab.str());
    return project.screen("Assets/S.prefab");
  }

  void add_native(const std::string& path, const std::string& objects) const {
    project.add_asset(path, std::string(kUnityHeader) + objects);
  }
  void set_packer(int mode) const {
    project.write("ProjectSettings/EditorSettings.asset",
                  std::string(kUnityHeader) +
                      unity_object(159, 1, "EditorSettings", fmt::format("m_SpritePackerMode: {}", mode)));
  }

  /// The root gets a script of the project's own.
  void add_custom(const std::string& name, const std::string& fields) {
    project.write("Assets/" + name + ".cs.meta", "guid: " + guid_of(name) + "\n");
    prefab.script(root, guid_of(name), fields);
  }

  void add_two_sprites(std::string_view settings = "") {
    for (const char* file : {"Assets/Art/a.png", "Assets/Art/Deep/b.png"}) {
      project.add_sprite(file, 64, 64, settings);
      prefab.image(root, "Icon", kCell, file);
    }
    project.write("Assets/Art.meta", "guid: " + guid_of("Assets/Art") + "\nfolderAsset: yes\n");
  }

  TempProject project;
  PrefabWriter prefab;
  PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, "Root");
};

TEST_F(AssetsOnDisk, AnAtlasCountsOnlyInItsOwnPackerMode) {
  add_two_sprites();
  const std::string packables = "\n  packables:\n  - " + ref_to("Assets/Art", 102900000);
  add_native("Assets/One.spriteatlas",
             unity_object(687078895, 4343727234628468602, "SpriteAtlas", "m_EditorData:" + packables));
  for (const auto& [mode, calls] : {std::pair{0, 2}, {2, 2}, {3, 1}, {4, 1}, {5, 2}}) {
    set_packer(mode);
    EXPECT_EQ(analyse()["draw_calls"], calls) << mode;
  }
  add_native("Assets/Two.spriteatlasv2", unity_object(612988286, 1, "SpriteAtlasAsset", "m_ImporterData:" + packables));
  EXPECT_EQ(analyse()["draw_calls"], 1);
}

TEST_F(AssetsOnDisk, APackingTagSplitsByFormat) {
  add_two_sprites("  spritePackingTag: ui\n");
  set_packer(2);
  EXPECT_EQ(analyse()["draw_calls"], 1);
  project.write("Assets/Art/a.png", make_png(64, 64, false));
  EXPECT_EQ(analyse()["draw_calls"], 2);
}

TEST_F(AssetsOnDisk, SheetSpritesShareTheirImage) {
  project.add_sprite("Assets/sheet.png", 64, 64,
                     "  spriteMode: 2\n  fileIDToRecycleName:\n    21300006: old\n  spriteSheet:\n    sprites:\n    - "
                     "name: old\n      rect: {x: 0, y: 0, width: 8, height: 8}\n"
                     "    - name: new\n      internalID: -55\n      rect: {x: 8, y: 0, width: 8, height: 8}\n");
  for (const std::int64_t id : {21300006, -55})
    prefab.script(prefab.rect(root, "Part"), "Image", "m_Sprite: " + ref_to("Assets/sheet.png", id));
  const Json screen = analyse();
  EXPECT_EQ(screen["draw_calls_max"], 1);
  EXPECT_EQ(screen["unknown"], Json::array());
}

TEST_F(AssetsOnDisk, AnImageWithoutContentBatchesByGuidAndHasNoSize) {
  add_two_sprites();
  project.remove("Assets/Art/a.png");
  project.write("Assets/Art/Deep/b.png",
                "version https://git-lfs.github.com/spec/v1\noid sha256:" + std::string(64, 'a') + "\nsize 9\n");
  const Json screen = analyse();
  EXPECT_EQ(screen["draw_calls_min"], 2);
  EXPECT_TRUE(screen["texture_bytes"].is_null());
  EXPECT_THAT(screen["unknown"].dump(), HasSubstr("Assets/Art/a.png is not in the checkout"));
  EXPECT_THAT(screen["unknown"].dump(), HasSubstr("Assets/Art/Deep/b.png is a Git LFS pointer"));
}

TEST_F(AssetsOnDisk, SubclassIsKnownByItsFields) {
  project.add_sprite("Assets/a.png");
  add_custom("FancyImage",
             kGraphicFields + ("m_Sprite: " + sprite_ref("Assets/a.png")) + "\nm_Type: 0\nm_FillMethod: 4");
  const Json screen = analyse();
  EXPECT_EQ(screen["draw_calls_max"], 1);
  EXPECT_EQ(screen["unknown"], Json::array());
}

TEST_F(AssetsOnDisk, CustomGraphicWidensTheRangeUntilItIsDeclared) {
  add_custom("Polygon", kGraphicFields);
  Json screen = analyse();
  EXPECT_LT(screen["draw_calls_min"], screen["draw_calls_max"]);
  EXPECT_THAT(screen["unknown"].dump(), HasSubstr("Polygon is a custom Graphic"));
  for (const auto& [like, calls] : {std::pair{"image", 1}, {"nothing", 0}}) {
    project.write("drydraw.yaml", fmt::format("scripts: {{Polygon: {}}}", like));
    screen = analyse();
    EXPECT_EQ(screen["draw_calls_min"], calls);
    EXPECT_EQ(screen["draw_calls_max"], calls);
    EXPECT_EQ(screen["graphics"], 1);
    EXPECT_EQ(screen["unknown"], Json::array());
  }
}

TEST_F(AssetsOnDisk, SoftMaskMayGiveEachChildAMaterial) {
  prefab.script(root, "SoftMask");
  for (int copy = 0; copy < 3; ++copy) prefab.image(root, "Child", kCell);
  const Json screen = analyse();
  EXPECT_EQ(screen["draw_calls"], 1);
  EXPECT_GE(screen["draw_calls_max"], 3);
  EXPECT_THAT(screen["unknown"].dump(), HasSubstr("SoftMask"));
}

TEST_F(AssetsOnDisk, NguiIsKnownUnderOtherGuidsWithPrefabAtlases) {
  project.add_sprite("Assets/page.png");
  add_native("Assets/M.mat", unity_object(21, 2100000, "Material",
                                          "m_SavedProperties:\n  m_TexEnvs:\n    data:\n      first:\n        name: "
                                          "_MainTex\n      second:\n        m_Texture: " +
                                              ref_to("Assets/page.png", 2800000)));
  PrefabWriter atlas;
  const auto component =
      atlas.script(atlas.object(PrefabWriter::kRoot, "Atlas"), guid_of("UIAtlas"),
                   "material: " + ref_to("Assets/M.mat", 2100000) +
                       "\nmSprites:\n- name: dot\n  width: 9\n  height: 9\nmReplacement: {fileID: 0}");
  project.add_asset("Assets/Atlas.prefab", atlas.str());
  add_custom("UISprite", "mDepth: 0\nmWidth: 9\nmSpriteName: dot\nmAtlas: " + ref_to("Assets/Atlas.prefab", component));
  prefab.image(root, "Both", kCell);
  const Json screen = analyse();
  EXPECT_EQ(screen["by_system"]["ngui"]["draw_calls"], 1);
  EXPECT_EQ(screen["draw_calls"], 2);
  EXPECT_EQ(screen["texture_bytes"], 64 * 64);
  project.remove("Assets/Atlas.prefab");
  EXPECT_EQ(analyse()["draw_calls"], 2);
  EXPECT_TRUE(analyse()["texture_bytes"].is_null());
}

TEST_F(AssetsOnDisk, Ngui2IsRecognisedAndNotModelled) {
  prefab.script(root, "UISprite", "mPivot: 4\nmDepth: 0");
  const Json screen = analyse();
  EXPECT_THAT(screen["unknown"].dump(), HasSubstr("NGUI 2.x"));
  EXPECT_EQ(screen["draw_calls_max"], 1);
}

TEST_F(AssetsOnDisk, AnimatorMovesWhatItsDefaultLoopingClipBinds) {
  const auto clip = [&](const std::string& file, int loops) {
    add_native(file, unity_object(74, 7400000, "AnimationClip",
                                  fmt::format("m_FloatCurves:\n- attribute: m_Color.a\n  path: Icon\n  classID: "
                                              "114\nm_AnimationClipSettings:\n  m_LoopTime: {}",
                                              loops)));
    return ref_to(file, 7400000);
  };
  const std::string once = clip("Assets/Once.anim", 0);
  const std::string loop = clip("Assets/Loop.anim", 1);
  add_native("Assets/C.controller",
             unity_object(91, 9100000, "AnimatorController", "m_AnimatorLayers:\n- m_StateMachine: {fileID: 2}") +
                 unity_object(1107, 2, "AnimatorStateMachine", "m_DefaultState: {fileID: 3}") +
                 unity_object(1102, 3, "AnimatorState", "m_Motion: " + once) +
                 unity_object(1102, 4, "AnimatorState", "m_Motion: " + loop));
  add_native("Assets/O.overrideController",
             unity_object(221, 22100000, "AnimatorOverrideController",
                          fmt::format("m_Controller: {}\nm_Clips:\n- m_OriginalClip: {}\n  m_OverrideClip: {}",
                                      ref_to("Assets/C.controller", 9100000), once, loop)));
  prefab.image(root, "Icon", kCell);
  prefab.image(root, "Still", kCell);
  prefab.native(root, 95, "Animator", "m_Controller: " + ref_to("Assets/C.controller", 9100000));
  EXPECT_EQ(analyse()["rebuild_vertices"], 0);
  EXPECT_EQ(analyse()["worst_change_vertices"], 8);
  prefab.native(root, 95, "Animator", "m_Controller: " + ref_to("Assets/O.overrideController", 22100000));
  EXPECT_EQ(analyse()["rebuild_vertices"], 8);
}

TEST_F(AssetsOnDisk, DotweenAndTheConfigurationSayWhatMoves) {
  prefab.image(root, "Timer", kCell);
  add_custom("HealthBar", "");
  EXPECT_EQ(analyse()["rebuild_vertices"], 0);
  for (const char* marks : {"moving: ['**/Timer']", "moving: [{script: HealthBar}]"}) {
    project.write("drydraw.yaml", marks);
    EXPECT_EQ(analyse()["rebuild_vertices"], 4) << marks;
  }
  project.remove("drydraw.yaml");
  add_custom("DOTweenAnimation", "animationType: 5\nloops: -1\nautoPlay: 1");
  EXPECT_EQ(analyse()["rebuild_vertices"], 4);
}

TEST_F(AssetsOnDisk, TextMeshProFontAssetGivesGlyphsAndMemory) {
  add_native(
      "Assets/F.asset",
      unity_object(21, 2, "Material", "m_SavedProperties:\n  m_TexEnvs:\n  - _MainTex:\n      m_Texture: {fileID: 3}") +
          unity_object(28, 3, "Texture2D", "m_Width: 512\nm_Height: 256\nm_TextureFormat: 1\nm_MipCount: 1") +
          unity_object(114, 11400000, "MonoBehaviour",
                       "material: {fileID: 2}\nm_FaceInfo:\n  m_PointSize: 50\n  m_AscentLine: 40\n  m_DescentLine: "
                       "-10\nm_GlyphTable:\n- m_Index: 7\n"
                       "  m_Metrics: {m_Width: 20, m_Height: 30, m_HorizontalAdvance: 25}\nm_CharacterTable:\n- "
                       "{m_Unicode: 65, m_GlyphIndex: 7}\nm_AtlasTextures:\n- {fileID: 3}"));
  prefab.script(root, "TextMeshProUGUI",
                "m_text: AAA\nm_fontSize: 100\nm_fontAsset: " + ref_to("Assets/F.asset", 11400000));
  prefab.script(root, "ContentSizeFitter", "m_HorizontalFit: 2\nm_VerticalFit: 2");
  const Json screen = analyse();
  EXPECT_NEAR(screen["elements"][0]["rect"][2], 150, 0.02);
  EXPECT_NEAR(screen["elements"][0]["rect"][3], 100, 0.02);
  EXPECT_EQ(screen["vertices"], 12);
  EXPECT_EQ(screen["texture_bytes"], 512 * 256);
}

}  // namespace

}  // namespace drydraw::unity
