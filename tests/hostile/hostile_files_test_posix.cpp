#include <fcntl.h>
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "models/base/limits.h"
#include "tests/hostile/capped_run.h"
#include "tests/hostile/hostile_project.h"
#include "tests/support/ngui_panels.h"

namespace drydraw {

namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Formats = HostileProject::Formats;

constexpr const char* kBad = HostileProject::kBadPrefab;
constexpr Rect kSquare{{0, 0}, {64, 64}};

class HostileFiles : public testing::Test {
 protected:
  std::string good() const { return project.read(HostileProject::kGoodPrefab); }

  void show_sprites(const std::vector<std::string>& sprites) const {
    PrefabWriter prefab;
    const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, "Bad");
    for (const std::string& sprite : sprites) prefab.image(root, "Image", kSquare, sprite);
    project.add_asset(kBad, prefab.str());
  }

  /// Each level holds so many instances of the one before, and the last is the bad prefab.
  void nest(int levels, int instances) const {
    std::string inner = HostileProject::kGoodPrefab;
    for (int level = 1; level <= levels; ++level) {
      std::string text = good();
      for (int copy = 0; copy < instances; ++copy) text += nested_prefab(1000 + copy, inner);
      project.add_asset(inner = level == levels ? kBad : fmt::format("Assets/Level{}.prefab", level), text);
    }
  }

  HostileProject project;
};

TEST_F(HostileFiles, APrefabThatNestsItself) {
  project.add_asset(kBad, good() + nested_prefab(7, kBad));
  const Json result = project.analysis();
  EXPECT_THAT(problem_of(result, kBad), HasSubstr("contains itself"));
  EXPECT_THAT(screen_of(result, kBad)["unknown"].dump(), HasSubstr("contains itself"));
  project.expect_commands_cope("", Formats::Every);
}

TEST_F(HostileFiles, TenLevelsOfThirtyInstances) {
  nest(10, 30);
  const Json result = project.analysis();
  EXPECT_EQ(screen_of(result, "Assets/Level3.prefab")["game_objects"], 1 + 30 + 900 + 27'000);
  EXPECT_THAT(problem_of(result, "Assets/Level4.prefab"), HasSubstr("more than 500000 GameObjects"));
  project.expect_commands_cope("more than 500000 GameObjects");
}

TEST_F(HostileFiles, PrefabsNestedTooDeep) {
  nest(limits::kPrefabNesting + 2, 1);
  EXPECT_THAT(problem_of(project.analysis(), kBad), HasSubstr("nests prefabs more than 64 deep"));
  project.expect_commands_cope("");
}

TEST_F(HostileFiles, AHierarchyAHundredThousandDeep) {
  std::string prefab(kUnityHeader);
  std::string xml = "<drydraw version=\"1\">";
  for (int id = 2; id <= 200'000; id += 2) {
    prefab += fmt::format(
        "--- !u!1 &{0}\nGameObject:\n  m_Name: n\n--- !u!224 &{1}\nRectTransform:\n  m_GameObject: {{fileID: {0}}}\n"
        "  m_Father: {{fileID: {2}}}\n",
        id, id + 1, id == 2 ? 0 : id - 1);
    xml += "<object>";
  }
  for (int level = 0; level < 100'000; ++level) xml += "</object>";
  project.add_asset(kBad, prefab);
  project.add_asset("Assets/Deep.xml", xml + "</drydraw>");
  project.add_asset("Assets/Fields.prefab", good() + "  field: " + std::string(100'000, '['));
  const Json result = project.analysis();
  EXPECT_THAT(problem_of(result, "Assets/Deep.xml"), HasSubstr("more than 1000 deep"));
  EXPECT_THAT(problem_of(result, "Assets/Fields.prefab"), HasSubstr("more than 100 deep"));
  project.expect_commands_cope("more than 1000 deep");
}

TEST_F(HostileFiles, OnePixelTiledOverAHugeRectangle) {
  constexpr Rect kHuge{{0, 0}, {1e9F, 1e9F}};
  project.add_sprite("Assets/dot.png", 1, 1);
  project.add_sprite("Assets/t0.png", 3, 3);
  PrefabWriter prefab;
  const PrefabWriter::Id root = root_panel(prefab);
  prefab.image(root, "Tiled", kHuge, "Assets/dot.png", "m_Type: 2");
  // NGUI tiles one pixel only as the centre of an Advanced sprite with a border.
  texture_widget(prefab, root, "Widget", kHuge, 0, 0, "mType: 4\ncenterType: 2\nmBorder: {x: 1, y: 1, z: 1, w: 1}");
  project.add_asset(kBad, prefab.str());
  EXPECT_THAT(screen_of(project.analysis(), kBad)["faults"].dump(), HasSubstr("at 65,000 NGUI draws none"));
  project.expect_commands_cope("", Formats::Every);
}

TEST_F(HostileFiles, NanAndInfinityInRectangles) {
  PrefabWriter prefab;
  const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, "Bad");
  for (const char* value : {"NaN", "Infinity", "-Infinity"}) {
    for (const char* field : {"m_SizeDelta", "m_AnchorMin", "m_AnchorMax", "m_Pivot", "m_AnchoredPosition",
                              "m_LocalPosition", "m_LocalScale", "m_LocalRotation"}) {
      const PrefabWriter::Id id =
          prefab.rect(root, field, kSquare, fmt::format("{0}: {{x: {1}, y: {1}, z: {1}, w: {1}}}", field, value));
      prefab.script(id, "Image", "m_Type: 2\nm_Sprite: " + sprite_ref(HostileProject::kGoodSprite));
      prefab.script(id, "RectMask2D");
      prefab.script(id, "GridLayoutGroup", fmt::format("m_CellSize: {{x: {0}, y: {0}}}", value));
      prefab.text(id, "Text", kSquare, "a b");
    }
  }
  project.add_asset(kBad, prefab.str());
  const Json screen = project.screen(kBad);
  EXPECT_THAT(screen["unknown"].dump(), HasSubstr("NaN or Infinity"));
  EXPECT_THAT(screen["elements"].dump(), testing::Not(HasSubstr("null")));
  project.expect_commands_cope("", Formats::Every);
}

/// A small opaque PNG whose header claims another size.
std::string png_claiming(std::uint32_t side) {
  std::string png = make_png(1, 1, false);
  const auto put = [&](std::size_t at, std::uint32_t number) {
    for (unsigned byte = 0; byte < 4; ++byte) png[at + byte] = static_cast<char>(number >> (24 - 8 * byte));
  };
  put(16, side);
  put(20, side);
  put(29, static_cast<std::uint32_t>(crc32(0, reinterpret_cast<const Bytef*>(png.data()) + 12, 17)));
  return png;
}

/// The header of an uncompressed 32-bit TGA, and then some of its pixels.
std::string tga_claiming(unsigned side, std::size_t pixels) {
  const char low = static_cast<char>(side);
  const char high = static_cast<char>(side >> 8U);
  return std::string{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, low, high, low, high, 32, 8} + std::string(4 * pixels, 'x');
}

TEST_F(HostileFiles, ImagesThatClaimMoreThanTheyHold) {
  const std::vector<std::array<std::string, 3>> cases{
      {"Assets/a.png", png_claiming(100'000), "claims 100000x100000 pixels, past the limit of 32768 a side"},
      {"Assets/b.png", png_claiming(32'768), "past the limit of 268435456 in all"},
      {"Assets/c.png", png_claiming(16'384), "damaged"},
      {"Assets/d.tga", tga_claiming(16'000, 9'000), "past the limit for decoding"},
      {"Assets/e.tga", tga_claiming(8'192, 0), "cut short"},
      {"Assets/f.tga", tga_claiming(64, 2'000), "cut short"}};
  std::vector<std::string> sprites;
  for (const auto& [file, content, cause] : cases) {
    project.add_sprite(sprites.emplace_back(file));
    project.write(file, content);
  }
  show_sprites(sprites);
  const Json result = project.analysis();
  for (const auto& [file, content, cause] : cases) EXPECT_THAT(problem_of(result, file), HasSubstr(cause));
  EXPECT_TRUE(screen_of(result, kBad)["texture_bytes"].is_null());
  project.expect_commands_cope("");
}

TEST_F(HostileFiles, AFileOverTheSizeLimit) {
  project.add_asset(kBad, good());
  fs::resize_file(project.root() / kBad, limits::kFileBytes + 1);
  project.expect_commands_cope("larger than 512.0 MiB");
}

TEST_F(HostileFiles, AFileTooLargeForTheMemoryCostsOnlyItself) {
  if (!CappedRun::caps_memory()) GTEST_SKIP() << "this build allows no cap";
  project.add_asset(kBad, good());
  fs::resize_file(project.root() / kBad, limits::kFileBytes);
  project.runner = [&](const std::vector<std::string>& arguments) {
    const rlimit less{limits::kFileBytes, limits::kFileBytes};
    return CappedRun(project, arguments, [&] { setrlimit(RLIMIT_AS, &less); }).finish();
  };
  project.expect_commands_cope("needs more memory");
}

TEST_F(HostileFiles, LinkLoopsAndPipes) {
  const fs::path assets = project.root() / "Assets";
  project.add_asset("Assets/a/Inner.prefab", good());
  fs::create_directory(assets / "b");
  const std::map<std::string, std::string> targets{{"here", "."},   {"up", ".."}, {"a/b", "../b"},
                                                   {"b/a", "../a"}, {"me", "me"}, {"Other.prefab", "Loop.prefab"}};
  for (const auto& [link, target] : targets) fs::create_symlink(target, assets / link);
  for (const char* file : {"Assets/Loop.prefab", "Assets/Pipe.prefab", "Assets/Pipe.xml"}) {
    project.add_asset(file, "");
    project.remove(file);
  }
  fs::create_symlink("Other.prefab", assets / "Loop.prefab");
  project.write("Assets/NoMeta.prefab", good());
  for (const char* file : {"Pipe.prefab", "Pipe.xml", "NoMeta.prefab.meta"})
    ASSERT_EQ(mkfifo((assets / file).c_str(), 0600), 0);
  project.add_asset(kBad, good() + nested_prefab(7, "Assets/Loop.prefab") + nested_prefab(8, "Assets/Pipe.prefab"));
  const Json result = project.analysis();
  EXPECT_THAT(problem_of(result, "Assets/Loop.prefab"), HasSubstr("cannot be read"));
  EXPECT_THAT(problem_of(result, "Assets/Pipe.prefab"), HasSubstr("cannot be read"));
  EXPECT_EQ(screen_of(result, kBad)["unknown"].size(), 2U);
  EXPECT_EQ(screen_of(result, "Assets/a/Inner.prefab")["draw_calls"], 1);
  project.expect_commands_cope("");
}

/// Root can read anything, so it takes the part of another user for as long as this lives.
class OrdinaryUser {
 public:
  explicit OrdinaryUser(const fs::path& home) : was_root_(geteuid() == 0) {
    constexpr uid_t kNobody = 65534;
    if (!was_root_) return;
    bool ready = chown(home.c_str(), kNobody, kNobody) == 0;
    for (const auto& entry : fs::recursive_directory_iterator(home))
      ready = ready && chown(entry.path().c_str(), kNobody, kNobody) == 0;
    ready_ = ready && seteuid(kNobody) == 0 && faccessat(AT_FDCWD, home.c_str(), R_OK, AT_EACCESS) == 0;
  }
  OrdinaryUser(const OrdinaryUser&) = delete;
  OrdinaryUser& operator=(const OrdinaryUser&) = delete;
  ~OrdinaryUser() { EXPECT_TRUE(!was_root_ || seteuid(0) == 0); }

  bool ready() const { return ready_; }

 private:
  bool was_root_;
  bool ready_ = true;
};

TEST_F(HostileFiles, UnreadableFilesAndFolders) {
  project.add_asset(kBad, good());
  project.add_asset("Assets/Folder/Inner.prefab", good());
  project.add_sprite("Assets/a.png");
  project.add_sprite("Assets/b.png");
  PrefabWriter user;
  user.image(user.image(PrefabWriter::kRoot, "A", kSquare, "Assets/a.png"), "B", kSquare, "Assets/b.png");
  project.add_asset("Assets/User.prefab", user.str() + nested_prefab(7, kBad));
  const OrdinaryUser ordinary(project.root());
  if (!ordinary.ready()) GTEST_SKIP() << "root cannot act as another user here";
  // In this process, since that user may not reach the executable.
  project.runner = [&](const std::vector<std::string>& arguments) { return project.run(arguments); };
  const std::array locked{kBad, "Assets/Folder", "Assets/a.png", "Assets/b.png.meta"};
  for (const char* path : locked) fs::permissions(project.root() / path, fs::perms::none);
  const Json result = project.analysis();
  for (const char* path : locked) EXPECT_THAT(problem_of(result, path), HasSubstr("Permission denied")) << path;
  EXPECT_EQ(screen_of(result, "Assets/User.prefab")["unknown"].size(), 3U);
  project.expect_commands_cope("Permission denied");
  for (const char* path : locked) fs::permissions(project.root() / path, fs::perms::owner_all);
}

TEST_F(HostileFiles, ControlCharactersAndInvalidUtf8InNames) {
  const std::string name = R"("\e[2J\e]0;x\a\x9b\x7f\0\r\n\uFFFE\uD800<&]]>)" + std::string("\xff\xc3\"");
#ifdef __APPLE__
  const std::string file = "Assets/\x1b[31m\n<&\a\u009b";  // Its file system takes only UTF-8.
#else
  const std::string file = "Assets/\x1b[31m\n<&\a\u009b\xff";
#endif
  add_widget_textures(project, 2);
  project.add_sprite(file + ".png", 60, 61, "  isReadable: 1\n");
  PrefabWriter prefab;
  const PrefabWriter::Id root = root_panel(prefab);
  const PrefabWriter::Id mask = prefab.image(root, name, kSquare, file + ".png");
  prefab.script(mask, "Mask");
  prefab.script(prefab.rect(mask, name, kSquare, "m_LocalPosition: {x: 0, y: 0, z: 4}"), "Image");
  prefab.text(mask, name, kSquare, name);
  for (int depth = 0; depth < 4; ++depth)
    texture_widget(prefab, root, name, {{100.0F * static_cast<float>(depth), 0}, {50, 50}}, depth % 2, depth);
  prefab.script(prefab.object(root, name), "UISprite", "mSpriteName: " + name);
  project.add_asset(kBad, prefab.str() + nested_prefab(7, file + "2.prefab"));
  project.add_asset(file + ".prefab", prefab.str());
  project.add_asset(file + "2.prefab", "\x1b[1m");
  EXPECT_THAT(project.screen(kBad)["elements"].back()["path"], HasSubstr("\a\u009b\x7f"));
  project.expect_commands_cope("", Formats::Every);
}

}  // namespace

}  // namespace drydraw
