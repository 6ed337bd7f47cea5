#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

#include "tests/support/printing.h"
#include "tests/support/sketch.h"
#include "tests/support/temp_project.h"

namespace drydraw::ugui {

namespace {

struct PublishedCase {
  std::string name;
  int published = 0;
  int min = 0;
  int max = 0;
  std::vector<std::string> elements;
};

std::ostream& operator<<(std::ostream& out, const PublishedCase& published) { return out << published.name; }

std::vector<PublishedCase> published_cases() {
  std::vector<PublishedCase> cases;
  std::ifstream file(source_path("fixtures/published/ugui-batches.txt"));
  for (std::string line, word; std::getline(file, line);) {
    if (line.starts_with("case ")) {
      PublishedCase& read = cases.emplace_back();
      std::istringstream(line) >> word >> read.name >> word >> read.published >> read.min >> read.max;
    } else if (line.size() > 1 && !line.starts_with('#')) {
      cases.back().elements.push_back(line);
    }
  }
  return cases;
}

/// A text whose one glyph covers the rect exactly.
void add_box_text(Sketch& sketch, ElementId id, const std::string& font_name, bool tmp) {
  const AssetRef ref = MadeUpAssets::ref(font_name);
  Font& font = sketch.assets.fonts.try_emplace(ref, Font{.id = ref, .material = ref}).first->second;
  const Vec2 size = sketch.screen[id].transform.size_delta;
  font.glyphs['A' + id] = {0, {{0, -size.y}, {size.x, 0}}};
  const auto fill_in = [&](auto& text) {
    text.font = ref;
    text.font_size = 1;
    text.text = std::string(1, static_cast<char>('A' + id));
  };
  if (tmp) {
    fill_in(sketch.add<TmpText>(id));
  } else {
    fill_in(sketch.add<Text>(id));
  }
}

void apply_setting(Sketch& sketch, ElementId id, const std::string& setting, const std::string& value) {
  Element& element = sketch.screen[id];
  if (setting == "z")
    element.transform.position.z = std::stof(value);
  else if (setting == "active")
    element.active = value == "1";
  else if (setting == "material")
    sketch.edit<Graphic>(id).material = MadeUpAssets::ref(value);
  else if (setting == "alpha")
    sketch.edit<Graphic>(id).color.a = std::stof(value);
  else if (setting == "group_alpha")
    sketch.add<CanvasGroup>(id).alpha = std::stof(value);
  else if (setting == "cull_transparent_mesh")
    sketch.add<CanvasRenderer>(id).cull_transparent_mesh = value == "1";
  else if (setting == "rot_x") {
    element.transform.rotation = from_euler_degrees({std::stof(value), 0, 0});
    element.transform.pivot = {0.5F, 0.5F};
    element.transform.anchored_position = element.transform.anchored_position + element.transform.size_delta * 0.5F;
  } else {
    FAIL() << setting;
  }
}

Range simulate_case(const PublishedCase& published) {
  Sketch sketch;
  std::vector<Vec2> corners;
  for (const std::string& line : published.elements) {
    std::istringstream words(line);
    std::string kind;
    std::string texture;
    ElementId parent = 0;
    Rect rect;
    words >> kind >> parent >> texture >> rect.position.x >> rect.position.y >> rect.size.x >> rect.size.y;
    corners.push_back(rect.position);
    if (parent != kNoElement) rect.position = rect.position - corners[parent];
    const bool pictured = kind == "image" || kind == "mask";
    const ElementId id =
        pictured ? sketch.image(parent, rect, texture == "white" ? "" : texture) : sketch.rect(parent, rect);
    if (kind == "mask") sketch.add<Mask>(id);
    if (kind == "rectmask2d") sketch.add<RectMask>(id);
    if (kind == "canvas") sketch.add<Canvas>(id).render_mode = Canvas::RenderMode::World;
    if (kind == "text" || kind == "tmp") add_box_text(sketch, id, texture, kind == "tmp");
    for (std::string setting, value; words >> setting >> value;) apply_setting(sketch, id, setting, value);
  }
  return sketch.draw_calls();
}

class Published : public testing::TestWithParam<PublishedCase> {};

TEST_P(Published, CountIsInsideTheTightestRange) {
  const Range range = simulate_case(GetParam());
  EXPECT_EQ(range.min, GetParam().min);
  EXPECT_EQ(range.max, GetParam().max);
  // The same scene was published with both 6 and 7, so one of the two cannot be the best guess.
  if (GetParam().name != "mask-two-one-lifted-a") {
    EXPECT_EQ(range.guess, GetParam().published);
  }
}

INSTANTIATE_TEST_SUITE_P(Ugui, Published, testing::ValuesIn(published_cases()));

TEST(PublishedCases, AreAllThere) { EXPECT_EQ(published_cases().size(), 42U); }

}  // namespace

}  // namespace drydraw::ugui
