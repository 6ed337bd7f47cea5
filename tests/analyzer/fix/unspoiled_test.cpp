#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/models/rules/rule_project.h"
#include "tests/support/fix_support.h"

namespace drydraw::fix {

namespace {

using testing::HasSubstr;
using testing::Not;

/// Textures keep their pixels, and the build its shape.
class Unspoiled : public testing::Test, public rules::RuleProject {
 protected:
  void show(const std::string& name, const std::vector<std::string>& sprites, std::string_view script = "") const {
    ugui(name, [&](PrefabWriter& p, Id root) {
      float x = 0;
      for (const std::string& sprite : sprites) p.image(root, "Picture", {{x += 600, 0}, {512, 512}}, sprite);
      if (!script.empty()) p.script(root, guid_of(script));
    });
  }
  std::vector<std::string> icons(std::string_view names, std::string_view settings = "") const {
    std::vector<std::string> files;
    for (const char name : names) files.push_back(picture({name}, {32, 32}, settings));
    return files;
  }
  void append(const std::string& file, std::string_view text) const { write(file, read(file) + std::string(text)); }
  /// The images that the plan adds to atlases, by their initials.
  std::string packed(std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {"atlas", "plan", "--apply"});
    const Json plan = json(flags);
    std::string initials;
    for (const Json& atlas : plan.at("atlases")) {
      for (const std::string image : atlas.at("images")) initials += image.at(7);
    }
    std::ranges::sort(initials);
    return initials;
  }
};

TEST_F(Unspoiled, AstcKeepsAlphaInEveryEditor) {
  for (const auto& [editor, format] :
       {std::pair{"2018.4.1f1", "textureFormat: 56"}, {"2019.1.0f1", "textureFormat: 50"}}) {
    use_editor(*this, editor);
    show("Screen", {picture("art", {64, 64})});
    ASSERT_EQ(run({"whatif", "Assets/Screen.prefab", "--edit", "texture: {file: Assets/art.png, format: ASTC_6x6}",
                   "--apply"})
                  .exit_code,
              0);
    EXPECT_THAT(read("Assets/art.png.meta"), HasSubstr(format));
    show("Screen", {picture("art", {514, 514}, "", 47)});
    run({"fix", "--unsafe"});
    EXPECT_THAT(read("Assets/art.png.meta"), HasSubstr(format));
  }
}

TEST_F(Unspoiled, NoWriterStripsAlphaOrWritesAFormatThatThePlatformLacks) {
  show("Screen", {picture("art", {64, 64}), picture("sky", {64, 64}, "", 4, false)});
  configure("import_policy: [{name: All, folder: Assets, format: ETC2_RGB}]");
  EXPECT_THAT(run({"fix", "--unsafe"}).out, HasSubstr("art.png would lose its alpha as ETC2_RGB"));
  EXPECT_THAT(read("Assets/art.png.meta"), HasSubstr("textureFormat: -1"));
  EXPECT_THAT(read("Assets/sky.png.meta"), HasSubstr("textureFormat: 45"));
  EXPECT_THAT(run({"whatif", "Assets/Screen.prefab", "--edit", "texture: {file: Assets/art.png, format: DXT5}",
                   "--apply", "--device", "iphone"})
                  .err,
              HasSubstr("Unity has no DXT5"));
}

TEST_F(Unspoiled, IosHasTheNameOfTheEditor) {
  for (const auto& [version, name] : {std::pair{3, "buildTarget: iPhone"}, {4, "buildTarget: iOS"}}) {
    use_editor(*this, "6000.0.1f1");
    show("Screen", {picture("art", {64, 64})});
    write("Assets/art.png.meta", replaced(read("Assets/art.png.meta"), "- buildTarget",
                                          fmt::format("- serializedVersion: {}\n    buildTarget", version)));
    run({"whatif", "Assets/Screen.prefab", "--edit", "texture: {file: Assets/art.png, max_size: 32}", "--apply",
         "--device", "iphone"});
    EXPECT_THAT(read("Assets/art.png.meta"), HasSubstr(name));
  }
}

TEST_F(Unspoiled, ReadWriteStaysWithinReachOfAScriptThatReadsPixels) {
  add_asset("Assets/Shaped.cs", "image.alphaHitTestMinimumThreshold = 0.5f;");
  add_asset("Assets/Editor/Tool.cs", "texture.GetPixels();");
  show("Shaped", {picture("shape", {512, 512}, "  isReadable: 1\n")}, "Assets/Shaped.cs");
  show("Plain", {picture("plain", {512, 512}, "  isReadable: 1\n")});
  add_asset("Assets/Helper.cs", "texture.GetPixel(0, 0);");
  EXPECT_EQ(json({"fix", "--unsafe"}).at("files"), Json::array());
  remove("Assets/Helper.cs");
  EXPECT_EQ(json({"fix", "--unsafe"}).at("files"), Json{"Assets/plain.png.meta"});
}

TEST_F(Unspoiled, SplitAlphaComesWithWordOfItsShader) {
  show("Screen", icons("ab"));
  atlas("Old", icons("ab"));
  EXPECT_THAT(run({"fix", "--unsafe", "--device", "mali-400"}).out, HasSubstr("UI/DefaultETC1"));
}

TEST_F(Unspoiled, UiSpritesStayOutOfAnAtlasThatRotates) {
  show("Screen", icons("abcd"));
  atlas("Old", icons("ab"));
  append("Assets/Old.spriteatlas", "    packingSettings:\n      enableRotation: 1\n");
  const std::string old = read("Assets/Old.spriteatlas");
  EXPECT_THAT(run({"lint", "--all"}).out, Not(HasSubstr("into Old")));
  EXPECT_EQ(packed({"--unsafe"}), "cd");
  EXPECT_EQ(read("Assets/Old.spriteatlas"), old);
}

TEST_F(Unspoiled, LinearDataStaysLooseInALinearProject) {
  show("Screen", {icons("ab")[0], icons("ab")[1], icons("c", "  mipmaps:\n    sRGBTexture: 0\n")[0]});
  EXPECT_EQ(json({"atlas", "plan"}).at("loose"), Json::object());
  write("ProjectSettings/ProjectSettings.asset",
        std::string(kUnityHeader) + unity_object(129, 1, "PlayerSettings", "m_ActiveColorSpace: 1"));
  EXPECT_EQ(packed({"--unsafe"}), "ab");
}

TEST_F(Unspoiled, ASpriteRenderersOwnMaterialKeepsItsSpriteLoose) {
  show("Screen", icons("abc"));
  add_asset("Assets/Wave.mat", std::string(kUnityHeader) + unity_object(21, 2100000, "Material", "m_Name: Wave"));
  PrefabWriter flag;
  flag.native(flag.object(PrefabWriter::kRoot, "Flag"), 212, "SpriteRenderer",
              "m_Materials:\n- " + ref_to("Assets/Wave.mat", 2100000) + "\nm_Sprite: " + sprite_ref("Assets/a.png"));
  add_asset("Assets/Flag.prefab", flag.str());
  EXPECT_EQ(packed({"--unsafe"}), "bc");
}

TEST_F(Unspoiled, AnAtlasStaysWithinOneBundle) {
  show("First", icons("abcd"));
  show("Second", icons("cdef"));
  for (const std::string name : {"First", "Second"})
    append("Assets/" + name + ".prefab.meta", "PrefabImporter:\n  assetBundleName: " + name + '\n');
  const auto waste = [&] { return json({"textures", "--bundles"}).at("bundle_copies"); };
  const Json before = waste();
  EXPECT_THAT(run({"lint", "--all"}).out, Not(testing::ContainsRegex("[cd].png[^;]* in no atlas")));
  EXPECT_EQ(packed(), "abef");
  EXPECT_EQ(waste(), before);
}

TEST_F(Unspoiled, ACopyIsInNoBundle) {
  show("Screen", icons("ab", "  assetBundleName: icons\n"));
  ASSERT_EQ(run({"whatif", "Assets/Screen.prefab", "--edit", "atlas: {name: X, sprites: [Assets/a.png], copy: true}",
                 "--apply"})
                .exit_code,
            0);
  EXPECT_THAT(read("Assets/Atlases/Copies/ForX/a.png.meta"), Not(HasSubstr("icons")));
}

TEST_F(Unspoiled, CompressingNeedsUnsafe) {
  show("Screen", icons("ab"));
  for (const std::string& file : icons("ab")) append(file + ".meta", "    textureCompression: 0\n");
  EXPECT_THAT(run({"atlas", "plan"}).out, HasSubstr("only --unsafe lets an atlas compress it"));
  EXPECT_EQ(packed(), "");
  EXPECT_EQ(packed({"--unsafe"}), "ab");
}

TEST_F(Unspoiled, TurningThePackerOnIsPlannedWithTheAtlasesThatItWakes) {
  use_editor(*this, "2021.3.1f1");
  show("Screen", icons("abc"));
  atlas("Old", icons("ab"));
  append("Assets/Old.spriteatlas", "    packingSettings:\n      enableRotation: 1\n    bindAsDefault: 0\n");
  EXPECT_THAT(run({"atlas", "plan"}).out, HasSubstr("--unsafe"));
  EXPECT_EQ(run({"atlas", "plan", "--apply"}).exit_code, 2);
  EXPECT_THAT(run({"fix", "--unsafe", "--rule", "loose-sprites"}).out, HasSubstr("would wake Assets/Old.spriteatlas"));
  EXPECT_THAT(run({"atlas", "plan", "--unsafe"}).err, HasSubstr("would go blank"));
  write("Assets/Old.spriteatlas", replaced(read("Assets/Old.spriteatlas"), "bindAsDefault: 0", "bindAsDefault: 1"));
  const Json promised = json({"atlas", "plan", "--unsafe"}).at("screens").at(0);
  EXPECT_EQ(packed({"--unsafe"}), "c");
  EXPECT_THAT(read("Assets/Old.spriteatlas"), HasSubstr("enableRotation: 0"));
  EXPECT_EQ(promised.at("known_texture_bytes_after"), screen("Assets/Screen.prefab").at("texture_bytes_known"));
  EXPECT_EQ(calls_of(*this, "Assets/Screen.prefab"), 1);
}

TEST_F(Unspoiled, NewFilesTakeTheCaseOfTheFoldersThatAreThere) {
  show("Screen", icons("ab"));
  add_asset("Assets/atlases/readme.txt", "");
  EXPECT_EQ(packed(), "ab");
  for (const auto& entry : std::filesystem::directory_iterator(root() / "Assets"))
    EXPECT_NE(entry.path().stem(), "Atlases");
}

}  // namespace

}  // namespace drydraw::fix
