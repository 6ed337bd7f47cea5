#include <gmock/gmock.h>

#include "tests/analyzer/survey/texture_project.h"

namespace drydraw::survey {

namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Textures, RowsSumToTheTotalInEveryView) {
  const TempProject demo("demo");
  for (const char* by : {"format", "folder"}) {
    const Json result = demo.json({"textures", "--by", by});
    for (const char* list : {"textures", "groups"}) {
      std::int64_t sum = 0;
      for (const Json& row : result[list]) sum += row["resident_bytes"].get<std::int64_t>();
      EXPECT_EQ(sum, result["total"]["resident_bytes"]);
    }
  }
  const Json coin = row_of(demo, "Assets/Art/Event/coin.png");
  EXPECT_EQ(coin["atlas"], "Assets/Atlases/Event.spriteatlasv2");
  EXPECT_EQ(coin["resident_bytes"], 0);
  EXPECT_EQ(row_of(demo, "Assets/Atlases/Event.spriteatlasv2")["estimated"], true);
  // The atlas is elsewhere, and is still what that folder costs.
  EXPECT_EQ(demo.json({"textures", "Assets/Art/Event"})["total"]["resident_bytes"],
            row_of(demo, "Assets/Atlases/Event.spriteatlasv2")["resident_bytes"]);
  const std::string csv = demo.run({"textures", "--top", "1", "--format", "csv"}).out;
  EXPECT_THAT(csv, AllOf(HasSubstr("\nAssets/Art/Backgrounds/valley.png,2560x1440,RGB24,11059200,14745600,"),
                         HasSubstr(" others,")));
  EXPECT_EQ(std::ranges::count(csv, '\n'), 3);
}

TEST(Textures, AScreensRowsSumToItsFigureAndSayWhoHoldsThem) {
  const TempProject demo("demo");
  const Json hud = demo.json({"textures", "Assets/UI/Hud.prefab"});
  EXPECT_EQ(hud["total"]["resident_bytes"], demo.screen("Assets/UI/Hud.prefab")["texture_bytes"]);
  EXPECT_THAT(entry_of(hud["textures"], "Assets/Atlases/Event.spriteatlasv2")["chain"],
              ElementsAre("Hud/Coins/Icon (m_Sprite)", "Assets/Art/Event/coin.png"));
}

TEST(Textures, OneBorrowedIconAddsItsWholeAtlas) {
  const TempProject project;
  project.add_sprite("Assets/own.png");
  project.add_sprite("Assets/Event/coin.png", 32, 32);
  project.add_sprite("Assets/Event/poster.png", 900, 900);
  add_atlas(project, "Assets/Event.spriteatlas", "Assets/Event");
  add_screen_of(project, "Assets/A.prefab", {"Assets/own.png"});
  add_screen_of(project, "Assets/B.prefab", {"Assets/own.png", "Assets/Event/coin.png"});
  const Json screens = project.json({"analyze"})["screens"];
  EXPECT_EQ(screens[0]["texture_bytes"], 64 * 64);
  EXPECT_EQ(screens[1]["texture_bytes"], 64 * 64 + 1024 * 1024);
  EXPECT_EQ(screens[1]["texture_bytes_exclusive"], 1024 * 1024);
  EXPECT_EQ(project.json({"textures", "Assets/B.prefab"})["textures"][0]["chain"].back(), "Assets/Event/coin.png");
}

TEST(Textures, AHiddenTabAddsBytesAndNoDrawCall) {
  const TempProject project;
  project.add_sprite("Assets/own.png");
  project.add_sprite("Assets/tab.png", 256, 256);
  PrefabWriter prefab;
  const auto root = prefab.image(PrefabWriter::kRoot, "Root", {{0, 0}, {99, 99}}, "Assets/own.png");
  project.add_asset("Assets/A.prefab", prefab.str());
  prefab.deactivate(prefab.image(root, "Tab", {{0, 0}, {50, 50}}, "Assets/tab.png"));
  project.add_asset("Assets/B.prefab", prefab.str());
  const Json screens = project.json({"analyze"})["screens"];
  EXPECT_EQ(screens[1]["draw_calls_max"], screens[0]["draw_calls_max"]);
  EXPECT_EQ(screens[1]["texture_bytes"], screens[0]["texture_bytes"].get<int>() + 256 * 256);
  EXPECT_EQ(screens[1]["texture_bytes_drawn"], screens[0]["texture_bytes"]);
}

TEST(Textures, HeldFollowsScriptsPrefabsDataClipsAndButtonStates) {
  const TempProject project;
  for (const char* name : {"popup", "frame", "pressed"}) project.add_sprite(fmt::format("Assets/{}.png", name));
  add_screen_of(project, "Assets/Popup.prefab", {"Assets/popup.png"});
  project.add_asset("Assets/Data.asset",
                    std::string(kUnityHeader) +
                        unity_object(114, 11400000, "MonoBehaviour", "popup: " + ref_to("Assets/Popup.prefab", 100)));
  project.add_asset("Assets/Spin.anim",
                    std::string(kUnityHeader) + unity_object(74, 7400000, "AnimationClip",
                                                             "m_PPtrCurves:\n- curve:\n  - time: 0\n    value: " +
                                                                 sprite_ref("Assets/frame.png")));
  PrefabWriter prefab;
  const auto root = prefab.rect(PrefabWriter::kRoot, "Root");
  prefab.script(root, guid_of("Opener.cs"), "data: " + ref_to("Assets/Data.asset", 11400000));
  prefab.script(root, "Button", "m_SpriteState:\n  m_PressedSprite: " + sprite_ref("Assets/pressed.png"));
  prefab.native(root, 111, "Animation", "m_Animation: " + ref_to("Assets/Spin.anim", 7400000));
  project.add_asset("Assets/A.prefab", prefab.str());
  const Json rows = project.json({"textures", "Assets/A.prefab"})["textures"];
  EXPECT_EQ(rows.size(), 3);
  EXPECT_THAT(entry_of(rows, "Assets/popup.png")["chain"],
              ElementsAre("Root (data)", "Assets/Data.asset", "Assets/Popup.prefab"));
}

TEST(Textures, AnNguiMaterialsAlphaTextureCounts) {
  const TempProject project;
  project.add_sprite("Assets/rgb.png", 1024, 1024, with_format(34));
  project.add_sprite("Assets/alpha.png", 1024, 1024, with_format(34));
  project.add_asset(
      "Assets/Split.mat",
      std::string(kUnityHeader) +
          unity_object(21, 2100000, "Material",
                       fmt::format("m_SavedProperties:\n  m_TexEnvs:\n  - _MainTex:\n      m_Texture: {}\n  - "
                                   "_AlphaTex:\n      m_Texture: {}",
                                   ref_to("Assets/rgb.png", 2800000), ref_to("Assets/alpha.png", 2800000))));
  PrefabWriter prefab;
  prefab.script(prefab.object(PrefabWriter::kRoot, "Root"), "UITexture",
                "mWidth: 50\nmMat: " + ref_to("Assets/Split.mat", 2100000));
  project.add_asset("Assets/A.prefab", prefab.str());
  const Json screen = project.json({"analyze", "--device", "mali-400"})["screens"][0];
  EXPECT_EQ(screen["texture_bytes"], 1 << 20);
  EXPECT_EQ(screen["texture_bytes_drawn"], 1 << 20);
}

TEST(Textures, ASpilledAtlasWidensTheDrawCallRange) {
  const TempProject project;
  const std::vector<std::string> sprites{"Assets/Art/a.png", "Assets/Art/b.png", "Assets/Art/c.png"};
  for (const std::string& sprite : sprites) project.add_sprite(sprite, 100, 100);
  add_screen_of(project, "Assets/A.prefab", sprites);
  add_atlas(project, "Assets/Art.spriteatlas", "Assets/Art");
  EXPECT_EQ(project.screen("Assets/A.prefab")["draw_calls_max"], 1);
  add_atlas(project, "Assets/Art.spriteatlas", "Assets/Art",
            "  platformSettings:\n  - m_BuildTarget: DefaultTexturePlatform\n    m_MaxTextureSize: 128\n");
  EXPECT_EQ(row_of(project, "Assets/Art.spriteatlas")["pages"].size(), 3);
  EXPECT_EQ(project.screen("Assets/A.prefab")["draw_calls_min"], 1);
  EXPECT_EQ(project.screen("Assets/A.prefab")["draw_calls_max"], 3);
}

TEST(Textures, APackingTagSplitsIntoGroupsByFormat) {
  const TempProject project;
  project.write("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2018.4.1f1\n");
  project.write("ProjectSettings/EditorSettings.asset",
                std::string(kUnityHeader) + unity_object(159, 1, "EditorSettings", "m_SpritePackerMode: 2"));
  const std::string tagged = std::string(kSpriteImporter) + "  spritePackingTag: Hud\n";
  for (const char* name : {"a", "b", "opaque"})
    project.add_asset(fmt::format("Assets/{}.png", name), make_png(60, 60, name[0] != 'o'), tagged);
  const Json result = project.json({"textures"});
  EXPECT_EQ(entry_of(result["textures"], "packing tag Hud (ETC2_RGBA8)")["sprites"], 2);
  EXPECT_EQ(result["total"]["resident_bytes"], 128 * 64 + 64 * 64 / 2);
}

TEST(Textures, FontAtlasesAndRenderTexturesHaveRows) {
  const TempProject project;
  project.add_asset("Assets/Font.asset",
                    std::string(kUnityHeader) +
                        unity_object(28, 5, "Texture2D", "m_Width: 0\nm_Height: 0\nm_TextureFormat: 1") +
                        unity_object(114, 11400000, "MonoBehaviour",
                                     "m_AtlasPopulationMode: 1\nm_SourceFontFile: " + ref_to("Assets/a.ttf", 12800000) +
                                         "\nm_FaceInfo:\n  m_PointSize: 90\nm_GlyphTable: []\nm_CharacterTable: "
                                         "[]\nm_AtlasTextures:\n- {fileID: 5}\nm_AtlasWidth: 512\nm_AtlasHeight: 512"));
  project.add_asset("Assets/Map.renderTexture",
                    std::string(kUnityHeader) +
                        unity_object(84, 8400000, "RenderTexture", "m_Width: 256\nm_Height: 256\nm_DepthFormat: 2"));
  EXPECT_EQ(row_of(project, "Assets/Font.asset")["kind"], "font-atlas");
  EXPECT_EQ(row_of(project, "Assets/Font.asset")["resident_bytes"], 2 * 512 * 512);
  EXPECT_EQ(row_of(project, "Assets/Map.renderTexture")["stored_bytes"], 0);
  EXPECT_EQ(row_of(project, "Assets/Map.renderTexture")["resident_bytes"], 2 * 256 * 256 * 4);
}

TEST(Textures, ADynamicFontsTextureGrowsWithTheSizesInUse) {
  const TempProject project;
  PrefabWriter prefab;
  const auto root = prefab.rect(PrefabWriter::kRoot, "Root");
  const auto add_text = [&](int size) {
    prefab.text(root, "Text", {{0, 0}, {3000, 900}}, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", size);
    project.add_asset("Assets/A.prefab", prefab.str());
    return project.screen("Assets/A.prefab")["texture_bytes"].get<int>();
  };
  EXPECT_EQ(add_text(40), 256 * 256);
  EXPECT_EQ(add_text(40), 256 * 256);
  EXPECT_EQ(add_text(60), 512 * 256);
}

TEST(Textures, WhatCannotBeReadIsUnknownAndNeverZero) {
  const TempProject project;
  const std::string oid(64, 'a');
  project.add_asset("Assets/far.png", "version https://git-lfs.github.com/spec/v1\noid sha256:" + oid + "\nsize 12\n",
                    kSpriteImporter);
  project.add_asset("Assets/cut.png", make_png(64, 64).substr(0, 50), kSpriteImporter);
  project.add_asset("Assets/huge.tga", make_tga(30'000, 0, busy_pixel).replace(14, 2, "\x30\x75"), kSpriteImporter);
  project.add_asset("Assets/sky.exr", "v/1\x01", kSpriteImporter);
  project.write("Assets/new.png", make_png(8, 8));
  project.add_asset("Assets/StreamingAssets/raw.png", make_png(8, 8));
  const Json result = project.json({"textures"});
  EXPECT_EQ(result["total"]["count"], 5);
  EXPECT_EQ(result["total"]["unknown_count"], 5);
  for (const Json& row : result["textures"])
    EXPECT_TRUE(row["resident_bytes"].is_null() && row["width"].is_null() && row["unknown"].is_string()) << row;
  EXPECT_EQ(entry_of(result["textures"], "Assets/far.png")["stored_bytes_max"], 2048 * 2048 * 4);
  EXPECT_THAT(entry_of(result["textures"], "Assets/huge.tga")["unknown"].dump(), HasSubstr("limit"));

  project.write(".git/lfs/objects/aa/aa/" + oid, make_png(32, 16));
  EXPECT_EQ(row_of(project, "Assets/far.png")["width"], 32);
}

TEST(Textures, TheMemoryGraphMarksSumsThatLeaveOutUnknownSizes) {
  const TempProject project;
  std::vector<std::string> sprites;
  for (int index = 0; index < 17; ++index) {
    sprites.push_back(fmt::format("Assets/{}.png", index));
    project.add_sprite(sprites.back());
  }
  add_screen_of(project, "Assets/A.prefab", sprites);
  const auto graph = [&] {
    return project.run({"explain", "Assets/A.prefab", "--format", "dot", "--graph", "memory"}).out;
  };
  EXPECT_THAT(graph(), AllOf(HasSubstr("1 more texture"), testing::Not(HasSubstr("≥"))));
  project.write(sprites.back(), "not an image");
  EXPECT_THAT(graph(), AllOf(HasSubstr("≥ " + to_text(Bytes{65'536})), HasSubstr("≥ " + to_text(Bytes{}))));
}

TEST(Textures, AnImageIsToldByItsContent) {
  using namespace std::string_literals;
  // Each is two pixels by one, the second of them transparent, under the wrong extension.
  const std::string rgba = "\1\2\3\xFF\1\2\3\0"s;
  const auto tiff_tag = [](int tag, char value) {
    return std::string{static_cast<char>(tag), 1, 3, 0, 1, 0, 0, 0, value, 0, 0, 0};
  };
  const std::vector<std::string> images{
      make_tga(2, 1, [](int x, int) { return x == 0 ? 0xFF010203U : 0; }),
      "BM\x3E\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\2\0\0\0\1\0\0\0\1\0\x20\0"s + std::string(24, '\0') + rgba,
      "8BPS\0\1\0\0\0\0\0\0\0\4\0\0\0\1\0\0\0\2\0\x08\0\3"s + std::string(14, '\0') + "\1\1\2\2\3\3\xFF\0"s,
      "GIF89a\2\0\1\0\x80\0\0\1\2\3\0\0\0\x21\xF9\4\1\0\0\1\0\x2C\0\0\0\0\2\0\1\0\0\2\2\x44\x0A\0\x3B"s,
      "II*\0\x10\0\0\0"s + rgba + "\x08\0"s + tiff_tag(0x00, 2) + tiff_tag(0x01, 1) + tiff_tag(0x02, 8) +
          tiff_tag(0x06, 2) + tiff_tag(0x11, 8) + tiff_tag(0x15, 4) + tiff_tag(0x17, 8) + tiff_tag(0x52, 2) +
          "\0\0\0\0"s};
  const TempProject project;
  for (const std::string& image : images) {
    project.add_asset("Assets/a.jpg", image, kSpriteImporter);
    const Json row = project.json({"textures", "--no-cache"})["textures"][0];
    EXPECT_EQ(row["width"], 2) << row;
    EXPECT_EQ(row["format"], "RGBA32") << row;
  }
}

TEST(Textures, SeveralDevicesGiveAColumnEach) {
  const TempProject project;
  project.add_sprite("Assets/a.png", 1024, 1024, with_format(12));
  add_screen_of(project, "Assets/A.prefab", {"Assets/a.png"});
  project.write("drydraw.yaml", "devices:\n  tegra: {like: mali-400, formats: [ETC1, DXT]}\n");
  const Json row = project.json({"textures", "--device", "mali-400,tegra"})["textures"][0];
  EXPECT_EQ(row["resident_bytes"], 5 << 20);
  EXPECT_EQ(row["by_device"]["tegra"]["resident_bytes"], 1 << 20);
  EXPECT_EQ(
      project.json({"analyze", "--device", "mali-400,tegra"})["screens"][0]["by_device"]["tegra"]["texture_bytes"],
      1 << 20);
  EXPECT_THAT(project.run({"analyze", "--device", "mali-400,tegra", "--format", "csv"}).out,
              HasSubstr("Assets/A.prefab,1,5242880,1,1048576\n"));
  const Json devices = project.json({"devices"})["devices"];
  EXPECT_THAT(entry_of(devices, "tegra", "name")["formats"], ElementsAre("ETC1", "DXT"));
  EXPECT_THAT(entry_of(devices, "mali-400", "name")["formats"], ElementsAre("ETC1"));
}

}  // namespace

}  // namespace drydraw::survey
