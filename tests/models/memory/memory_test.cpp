#include <gtest/gtest.h>

#include <random>
#include <sstream>

#include "models/base/limits.h"
#include "models/memory/atlas_pages.h"
#include "models/memory/footprint.h"
#include "models/memory/import.h"
#include "models/textures/pixel_facts.h"

namespace drydraw::memory {

namespace {

constexpr std::int64_t kMiB = kMebibyte.count;
const Device kMali400{.platform = Platform::Android, .codecs = {Codec::Etc1}};

Footprint cost_on_mali(PixelSize size, bool alpha, ImportSettings import) {
  Texture texture;
  texture.source = SourceImage{size, alpha};
  texture.import = import;
  build_texture(texture, {});
  return footprint_of(texture, kMali400).value_or(Footprint{});
}

TEST(Footprint, AFormatTheGpuLacksIsUnpackedBesideItself) {
  const Footprint dxt5 = cost_on_mali({1024, 1024}, true, {.format = TextureFormat::Dxt5});
  EXPECT_EQ(dxt5.stored.count, kMiB);
  EXPECT_EQ(dxt5.resident.count, 5 * kMiB);
  EXPECT_EQ(dxt5.peak.count, 9 * kMiB);
  EXPECT_EQ(cost_on_mali({1024, 1024}, true, {.format = TextureFormat::Dxt5, .readable = true}).resident.count,
            9 * kMiB);
}

TEST(Footprint, SplitAlphaIsTwoEtc1Textures) {
  EXPECT_EQ(cost_on_mali({1024, 1024}, true, {.format = TextureFormat::Etc1, .split_alpha = true}).resident.count,
            kMiB);
  EXPECT_EQ(cost_on_mali({1024, 1024}, true, {.format = TextureFormat::Etc1, .readable = true, .split_alpha = true})
                .resident.count,
            2 * kMiB);
}

TEST(Footprint, Etc2FallsBackAsItsSettingSays) {
  using enum ImportSettings::Etc2Fallback;
  for (const auto& [fallback, mib] : {std::pair(BuildSetting, 5), {Rgba32, 5}, {SixteenBit, 3}, {HalfSize, 2}}) {
    EXPECT_EQ(cost_on_mali({1024, 1024}, true, {.format = TextureFormat::Etc2Rgba8, .etc2_fallback = fallback})
                  .resident.count,
              mib * kMiB);
  }
}

TEST(Footprint, TheLadderOfAnOpaque512Picture) {
  constexpr auto kPlain = ImportSettings::Compression::None;
  EXPECT_EQ(cost_on_mali({512, 512}, false, {.compression = kPlain, .mipmaps = true}).stored.count, 1'048'575);
  EXPECT_EQ(cost_on_mali({512, 512}, false, {.compression = kPlain}).stored.count, 786'432);
  EXPECT_EQ(cost_on_mali({512, 512}, false, {}).stored.count, 131'072);
  EXPECT_EQ(cost_on_mali({512, 512}, false, {.max_size = 256}).stored.count, 32'768);
  // The GPU widens RGB24, and crunch saves only disk.
  EXPECT_EQ(cost_on_mali({512, 512}, false, {.compression = kPlain}).resident.count, kMiB);
  EXPECT_EQ(cost_on_mali({512, 512}, false, {.crunched = true}).resident.count, 131'072);
}

Texture atlas_of(const std::string& sizes, TextureFormat format = TextureFormat::Rgba32, int padding = 4) {
  Texture atlas;
  atlas.kind = Texture::Kind::Atlas;
  atlas.import.format = format;
  atlas.padding = padding;
  std::istringstream words(sizes);
  PixelSize size;
  for (char cross = 0; words >> size.width >> cross >> size.height;) atlas.members.push_back({{}, size});
  build_texture(atlas, {});
  return atlas;
}

// Pages that Unity packed, with the sizes of their sprites, as found in the built data of the GitHub repositories
// named.
TEST(AtlasPages, EqualUnitys) {
  using enum TextureFormat;
  struct Page {
    const char* repository;
    PixelSize size;
    std::vector<TextureFormat> formats;
    int padding;
    const char* sprites;
  };
  const std::vector<Page> pages{
      {"litefeel/UnitySpriteAtlasTest", {128, 128}, {Rgba32}, 4, "80x40 38x28 38x41"},
      {"litefeel/UnitySpriteAtlasTest", {1024, 512}, {Rgba32}, 4, "114x31 860x389 310x2 83x82"},
      {"yu13473054/SpriteAtlas", {256, 512}, {Dxt5}, 4, "85x55 244x58 185x185 179x11"},
      {"871041532/MyUnityFrameWork",
       {2048, 1024},
       {Astc4},
       4,
       "243x251 256x255 244x249 237x226 254x226 45x49 170x212 254x253 256x256 218x234 256x256 190x49 243x229 256x246 "
       "30x30 249x247 252x232 194x230 232x245 34x37 221x213 256x252 256x255 228x219 100x100 248x229 27x28 27x28 34x37 "
       "256x250 238x244 256x252 235x224 245x248"},
      {"Asaki256/PoppinGeister", {1024, 1024}, {Astc6}, 4, "256x255 256x256 256x254 256x255 256x254 256x255"},
      {"Ander456/AFrame", {256, 256}, {Etc2Rgba8, Dxt5, PvrtcRgba4}, 2, "105x107 51x53 51x53 51x53 105x107"}};
  for (const Page& page : pages) {
    for (const TextureFormat format : page.formats) {
      const Texture atlas = atlas_of(page.sprites, format, page.padding);
      ASSERT_EQ(atlas.surfaces.size(), 1) << page.repository;
      EXPECT_EQ(atlas.surfaces.front().size.width, page.size.width) << page.repository;
      EXPECT_EQ(atlas.surfaces.front().size.height, page.size.height) << page.repository;
      EXPECT_TRUE(atlas.estimated);
    }
  }
}

TEST(AtlasPages, PvrtcPagesAreSquareAndVariantsScale) {
  EXPECT_EQ(atlas_of("500x200", TextureFormat::PvrtcRgba4).surfaces.front().size, (PixelSize{512, 512}));
  Texture variant = atlas_of("2000x1000", TextureFormat::Etc2Rgba8);
  variant.variant_scale = 0.1F;
  build_texture(variant, {});
  EXPECT_EQ(variant.surfaces.front().size, (PixelSize{204, 100}));
}

TEST(AtlasPages, SpritesStayOnTheirPagesAndApart) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same case every time.
  std::vector<AtlasMember> members(200);
  for (AtlasMember& member : members)
    member.size = {1 + static_cast<int>(random() % 200), 1 + static_cast<int>(random() % 200)};
  const std::vector<PixelSize> pages = pack_pages(members, 512, 4, false);
  ASSERT_GT(pages.size(), 1);
  const auto box = [](const AtlasMember& member) { return Box::at(member.position.vec(), member.size->vec()); };
  for (const AtlasMember& member : members) {
    EXPECT_EQ(box(member).intersected({{}, pages.at(member.page).vec()}), box(member));
    const auto crowds = [&](const AtlasMember& other) {
      return other.page == member.page && overlaps(box(member).grown(4), box(other));
    };
    EXPECT_EQ(std::ranges::count_if(members, crowds), 1);
  }
}

/// A dot is invisible; any other character is an opaque colour.
textures::PixelFacts facts_of(const std::vector<std::string>& rows) {
  std::vector<std::uint8_t> rgba;
  for (const std::string& row : rows) {
    for (const char letter : row)
      rgba.insert(rgba.end(), {static_cast<std::uint8_t>(letter == '.' ? rgba.size() : letter), 0, 0,
                               static_cast<std::uint8_t>(letter == '.' ? 0 : 255)});
  }
  return textures::examine_pixels({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}, rgba);
}

TEST(PixelFacts, FindMarginsRunsAndSymmetry) {
  const textures::PixelFacts frame = facts_of({".......", ".abbba.", ".cdddc.", ".cdddc."});
  EXPECT_EQ(frame.visible, (PixelSize{5, 3}));
  EXPECT_EQ(frame.stretch, (PixelSize{3, 2}));
  EXPECT_TRUE(frame.mirrors_left_right && frame.has_alpha);
  EXPECT_FALSE(frame.mirrors_top_bottom || frame.solid);
  EXPECT_TRUE(facts_of({"aa", "aa"}).solid);
  EXPECT_NE(facts_of({"ab", "cd"}).fingerprint, facts_of({"abcd"}).fingerprint);
  EXPECT_NE(facts_of({"ab", "cd"}).fingerprint, facts_of({"cd", "ab"}).fingerprint);
}

}  // namespace

}  // namespace drydraw::memory
