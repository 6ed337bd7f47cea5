#include <gtest/gtest.h>

#include "models/text/styled_text.h"
#include "models/text/unicode.h"
#include "models/ui/builtins.h"
#include "tests/support/printing.h"
#include "tests/support/sketch.h"

namespace drydraw::text {

namespace {

std::string printed(const StyledText& text) {
  std::string result;
  for (const StyledCharacter character : text.characters) append_utf8(result, character.code);
  return result;
}

TEST(Markup, UnknownTagsPrintAndKnownOnesDoNot) {
  EXPECT_EQ(printed(parse_rich_text(U"<b>a</b><u>b</u> 1<2", Markup::Legacy, {})), "a<u>b</u> 1<2");
  EXPECT_EQ(printed(parse_rich_text(U"<color #716B7C>a</color><#f00>b<br><link=\"x y\">c</link><nope>",
                                    Markup::TextMeshPro, {})),
            "ab\nc<nope>");
  EXPECT_EQ(printed(parse_rich_text(U"<noparse><b></noparse>x", Markup::TextMeshPro, {})), "<b>x");
  EXPECT_EQ(printed(parse_bb_code(U"[ff0000]a[-][b]b[/b][url=x]c[/url][7f][zz][", {})), "abc[zz][");
}

TEST(Markup, TagsNeedNotNest) {
  const StyledText text = parse_rich_text(U"<b><size=150%>a</b>b</size>c", Markup::TextMeshPro, {});
  const auto style = [&](int at) { return text.styles[text.characters[at].style]; };
  EXPECT_TRUE(style(0).bold);
  EXPECT_FALSE(style(1).bold);
  EXPECT_EQ(style(1).size.at(20), 30);
  EXPECT_EQ(style(2).size.at(20), 20);
}

/// Every glyph is one em square, so that expected sizes can be counted on fingers.
class SquareFont : public testing::Test {
 protected:
  void SetUp() override {
    text.font = add_font("main", U"abc -□");
    text.font_size = 10;
    sketch.screen[id].transform.pivot = {0, 1};
  }

  AssetRef add_font(std::string_view name, std::u32string_view codes) {
    const AssetRef ref = MadeUpAssets::ref(name);
    Font& font =
        sketch.assets.fonts[ref] = {.id = ref, .ascent = 1, .line_height = 1.5F, .material = ref, .pages = {ref}};
    for (const char32_t code : codes) font.glyphs[code] = {1, code == ' ' ? Box{} : kUnitSquare};
    return ref;
  }

  Font& main_font() { return sketch.assets.fonts[text.font]; }
  Vec2 drawn_size() { return sketch.cost().drawing.meshes.at(0).box.size(); }

  Sketch sketch;
  ElementId id = sketch.rect(kNoElement, {{0, 0}, {55, 100}});
  TmpText& text = sketch.add<TmpText>(id);
};

TEST_F(SquareFont, WrapsAtSpacesAndHyphensAndInsideLongWords) {
  text.text = "aaa bbb";
  EXPECT_EQ(drawn_size(), (Vec2{30, 25}));
  EXPECT_EQ(sketch.vertices(), 24);
  text.text = "aaa-bbb";
  EXPECT_EQ(drawn_size(), (Vec2{40, 25}));
  text.text = "aaaaaaa";
  EXPECT_EQ(drawn_size(), (Vec2{50, 25}));
  text.wrapping = TmpText::Wrapping::None;
  EXPECT_EQ(drawn_size(), (Vec2{70, 10}));
}

TEST_F(SquareFont, ChineseBreaksAnywhereButBeforeAFullStop) {
  text.font = add_font("cjk", U"字。");
  text.text = "字字字字字。";
  EXPECT_EQ(drawn_size(), (Vec2{40, 25}));
}

TEST_F(SquareFont, AlignsInsideItsMargins) {
  text.text = "a";
  text.margin = {0, 4, 5, 0};
  text.combined_alignment = 0x404;  // Bottom right, in the older single field.
  // The box also has the pivot, at the top left.
  EXPECT_EQ(sketch.cost().drawing.meshes.at(0).box.moved({960, 640}), (Box{{0, 4}, {50, 100}}));
}

TEST_F(SquareFont, AutoSizeShrinksUntilItFits) {
  text.text = "aaaaaaaaaa";
  text.auto_size = true;
  text.min_size = 1;
  EXPECT_NEAR(drawn_size().x, 55, 0.6);
  EXPECT_NEAR(drawn_size().y, 5.5, 0.06);
}

TEST_F(SquareFont, TruncationDropsWholeLines) {
  text.text = "aa\\nbb\\ncc";
  sketch.screen[id].transform.size_delta.y = 30;
  EXPECT_EQ(sketch.vertices(), 24);
  text.overflow = TmpText::Overflow::Truncate;
  EXPECT_EQ(sketch.vertices(), 16);
}

TEST_F(SquareFont, FallbacksAndSpritesAreSubMeshes) {
  text.text = "a字";
  EXPECT_EQ(sketch.draw_calls(), exactly(1));  // The placeholder square.
  main_font().fallbacks = {add_font("cjk", U"字")};
  EXPECT_EQ(sketch.draw_calls(), exactly(2));
  sketch.assets.tmp.default_sprites = add_font("icons", U"");
  sketch.assets.fonts[MadeUpAssets::ref("icons")].symbols = {{"coin", 0, {1, kUnitSquare}}};
  text.text = "a字<sprite name=\"coin\">";
  EXPECT_EQ(sketch.draw_calls(), exactly(3));
}

TEST_F(SquareFont, FallbackCycleEnds) {
  text.text = "z";
  main_font().fallbacks = {text.font};
  EXPECT_EQ(sketch.vertices(), 4);
}

TEST_F(SquareFont, EmptyDynamicFontUsesItsSourceFile) {
  main_font().glyphs.clear();
  main_font().source_font = kDefaultFont;
  text.text = "HH";
  sketch.add<ContentSizeFitter>(id).fit[Horizontal] = ContentSizeFitter::Fit::Preferred;
  EXPECT_NEAR(sketch.cost().layout[id].rect.size().x, 2 * 7.222, 0.02);  // Liberation Sans's H is 1479/2048 em.
}

TEST(LegacyText, HasArialsMetricsInWholePixelsAndVanishesWhenTooShort) {
  Sketch sketch;
  const ElementId id = sketch.rect(kNoElement, {{0, 0}, {200, 15}});
  Text& text = sketch.add<Text>(id);
  text.font = kDefaultFont;
  text.text = "New Text";
  EXPECT_EQ(sketch.vertices(), 0);
  sketch.add<ContentSizeFitter>(id).fit = {ContentSizeFitter::Fit::Preferred, ContentSizeFitter::Fit::Preferred};
  EXPECT_EQ(sketch.cost().layout[id].rect.size(), (Vec2{10 + 8 + 10 + 4 + 9 + 8 + 7 + 4, 16}));
  EXPECT_EQ(sketch.vertices(), 28);
}

}  // namespace

}  // namespace drydraw::text
