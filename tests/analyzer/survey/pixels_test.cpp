#include <gmock/gmock.h>

#include "analyzer/images/decode.h"
#include "tests/analyzer/survey/texture_project.h"

namespace drydraw::survey {

namespace {

TEST(Pixels, EachKindIsFoundWithItsSavingAndCachedByContent) {
  const TempProject project;
  const auto add = [&](const char* name, const std::function<std::uint32_t(int, int)>& pixel, int format = 4) {
    project.add_asset(fmt::format("Assets/{}.tga", name), make_tga(64, 64, pixel),
                      "TextureImporter:\n  textureType: 8\n" + with_format(format));
  };
  add("busy", busy_pixel);
  add("duplicate", busy_pixel);
  add("solid", [](int, int) { return 0xFF112233U; });
  add("margins", [](int x, int y) { return x < 32 && y < 32 ? busy_pixel(x, y) : 0; });
  add(
      "unused-alpha", [](int x, int y) { return busy_pixel(y, x); }, 47);
  add("nine-slice", [](int x, int y) { return busy_pixel(std::min(x, 12), y); });
  add("mirror", [](int x, int y) { return busy_pixel(std::min(x, 63 - x), y); });
  const Json savings = project.json({"textures", "--pixels"})["pixel_savings"];
  std::map<std::string, int> found;
  for (const Json& saving : savings) {
    EXPECT_EQ(saving["file"], "Assets/" + saving["kind"].get<std::string>() + ".tga");
    found[saving["kind"]] = saving["resident_bytes"];
  }
  constexpr int kWhole = 64 * 64 * 4;
  EXPECT_EQ(found, (std::map<std::string, int>{{"duplicate", kWhole},
                                               {"solid", kWhole - 4 * 4 * 4},
                                               {"margins", kWhole * 3 / 4},
                                               {"unused-alpha", 64 * 64 / 2},
                                               {"nine-slice", kWhole * 3 / 4},
                                               {"mirror", kWhole / 2}}));

  const std::string cache = project.read("Library/drydraw/pixels-2");
  add("another-name", busy_pixel);
  EXPECT_EQ(project.json({"textures", "--pixels"})["pixel_savings"].size(), savings.size() + 1);
  EXPECT_EQ(project.read("Library/drydraw/pixels-2"), cache);
}

}  // namespace

}  // namespace drydraw::survey
