#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <random>

#include "models/rules/rule.h"
#include "tests/models/rules/rule_project.h"
#include "tests/support/ngui_panels.h"
#include "tests/support/player.h"

namespace drydraw::rules {

namespace {

using Writer = PrefabWriter;

/// Screens with the fault of every rule that has a fix, among the things that make those fixes unsafe.
class FaultyProject : public RuleProject {
 public:
  explicit FaultyProject(unsigned seed) : random_(seed) {
    for (const char* name : {"a", "b", "c"}) sprites_.push_back(picture(name, {32, 32}));
    frame_ = picture("frame", {32, 32}, "  spriteBorder: {x: 8, y: 8, z: 8, w: 8}\n");
    art_ = {picture("raw", {512, 256}, "", 4), picture("readable", {512, 512}, "  isReadable: 1\n"),
            picture("mipped", {512, 512}, "  mipmaps:\n    enableMipMap: 1\n", 4), picture("dxt", {256, 256}, "", 12),
            picture("odd", {514, 514}, "", 47)};
    configure("import_policy: [{name: Art, pattern: raw.png, max_size: 256}]");
    sliding_ = controller("Slide", "m_PositionCurves:\n- path: \nm_AnimationClipSettings:\n  m_LoopTime: 1");
    add_widget_textures(*this, 3);
    for (int screen = 0; screen < 4; ++screen) {
      ugui(fmt::format("Screen{}", screen), [&](Writer& prefab, Id root) {
        if (screen > 0) prefab.script(root, "GraphicRaycaster");
        for (int part = 0; part < 10; ++part) add_part(prefab, root, fmt::format("Part{}", part));
      });
    }
    ngui("Panel", [&](Writer& prefab, Id root) { add_widgets(prefab, root); });
  }

 private:
  int below(std::size_t count) { return static_cast<int>(random_() % count); }
  Rect somewhere(float width, float height) {
    return {{static_cast<float>(below(1500)), static_cast<float>(below(900))}, {width, height}};
  }
  const std::string& any_sprite() { return sprites_.at(below(sprites_.size())); }

  void add_list(Writer& prefab, Id root, const std::string& name) {
    constexpr std::array kPoses{"", "", "m_LocalScale: {x: 1, y: -1, z: 1}",
                                "m_LocalRotation: {x: 0, y: 0, z: 0.1, w: 0.995}"};
    const Id view = prefab.rect(root, name, somewhere(300, 200), kPoses.at(below(kPoses.size())));
    prefab.script(view, "Image", below(4) == 0 ? "m_Sprite: " + sprite_ref(any_sprite()) : "");
    prefab.script(view, "Mask", fmt::format("m_ShowMaskGraphic: {}", below(2)));
    const Id content = prefab.rect(view, "Content", {{}, {300, 600}});
    prefab.script(view, "ScrollRect", "m_MovementType: 0\nm_Content: " + transform_ref(content));
    for (int row = 0; row < 6; ++row)
      prefab.image(content, "Row", {{0, static_cast<float>(row) * 70}, {280, 60}}, any_sprite());
  }

  void add_card(Writer& prefab, Id root, const std::string& name) {
    const Id card = prefab.image(root, name, somewhere(300, 200), any_sprite());
    prefab.script(card, "Button");
    for (int icon = 0; icon < 7; ++icon) {
      const Id id =
          prefab.image(card, "Icon", {{static_cast<float>(below(280)), static_cast<float>(below(180))}, {30, 30}},
                       any_sprite(), below(4) == 0 ? "m_RaycastPadding: {x: -40, y: -40, z: -40, w: -40}" : "");
      if (below(8) == 0) prefab.script(id, "Button");
      if (below(5) == 0) prefab.deactivate(id);
    }
  }

  void add_window(Writer& prefab, Id root, const std::string& name) {
    const Id window = prefab.image(root, name, {{100, 100}, {800, 600}}, frame_, "m_Type: 1");
    const Id paper = prefab.image(window, "Paper", {{4, 4}, {792, 592}});
    if (below(3) == 0) prefab.deactivate(paper);
  }

  void add_part(Writer& prefab, Id root, const std::string& name) {
    const int kind = below(11);
    if (kind == 0) return add_list(prefab, root, name);
    if (kind == 1) return add_card(prefab, root, name);
    if (kind == 2) return add_window(prefab, root, name);
    const Id id = prefab.rect(root, name, kind == 3 ? somewhere(400, 400) : somewhere(200, 200),
                              kind == 4 ? "m_LocalPosition: {x: 0, y: 0, z: 5}" : "");
    prefab.script(id, "Image",
                  kind == 5 ? "m_Color: {r: 1, g: 1, b: 1, a: 0}"
                            : "m_Sprite: " + sprite_ref(kind == 3 ? art_.at(below(art_.size())) : any_sprite()));
    if (kind == 6) prefab.native(id, 95, "Animator", "m_Controller: " + sliding_);
    if (kind == 7) prefab.canvas(id);
    if (kind == 8) prefab.text(id, "Words", {{}, {200, 200}}, "Some words that are long enough to matter to a rebuild");
    if (kind == 9) prefab.image(id, "Top", {{10, 10}, {50, 50}}, any_sprite());
    if (below(2) == 0) prefab.script(id, "Button");
  }

  void add_widgets(Writer& prefab, Id root) {
    const Id anchor = texture_widget(prefab, root, "Back", {{-600, -400}, {50, 50}}, 0, 0);
    for (int depth = 1; depth < 16; ++depth) {
      const std::string pinned = fmt::format(
          "leftAnchor:\n  target: {0}\n  absolute: {1}\nrightAnchor:\n  target: {0}\n  relative: 0\n  absolute: {2}",
          transform_ref(anchor), depth * 60, depth * 60 + 80);
      const Id id = texture_widget(prefab, root, fmt::format("W{}", depth),
                                   {{static_cast<float>(below(600)), static_cast<float>(below(400))}, {120, 120}},
                                   below(3), depth, depth % 4 == 0 ? pinned : "");
      if (below(3) == 0) prefab.native(id, 65, "BoxCollider", "m_Size: {x: 240, y: 240, z: 0}");
      if (below(12) == 0) prefab.script(id, "UIDragObject", "target: " + transform_ref(id - 100));
    }
  }

  std::mt19937 random_;
  std::vector<std::string> sprites_;
  std::vector<std::string> art_;
  std::string frame_;
  std::string sliding_;
};

std::vector<std::string> rules_with_fixes() {
  std::vector<std::string> ids;
  for (const Rule& rule : rules()) {
    if (rule.fix != FixSafety::AdviceOnly) ids.emplace_back(rule.id);
  }
  ids.emplace_back("all");
  return ids;
}

class EveryFix : public testing::TestWithParam<std::string> {};

TEST_P(EveryFix, SettlesKeepsYamlAndGoesUnnoticed) {
  std::vector<std::string> command{"fix", "--unsafe"};
  if (GetParam() != "all") command.insert(command.end(), {"--rule", GetParam()});
  int fixed_projects = 0;
  for (unsigned seed = 1; seed <= 40 && fixed_projects < 3; ++seed) {
    const FaultyProject project(seed);
    if (project.json(command).at("files").empty()) continue;
    ++fixed_projects;
    EXPECT_THAT(project.json(command).at("files"), testing::IsEmpty()) << "seed " << seed;
    EXPECT_THAT(differences_in_play(FaultyProject(seed).root(), project.root()), testing::IsEmpty()) << "seed " << seed;
  }
  EXPECT_EQ(fixed_projects, 3);
}

INSTANTIATE_TEST_SUITE_P(Rule, EveryFix, testing::ValuesIn(rules_with_fixes()), [](const auto& rule) {
  std::string name = rule.param;
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(Player, NoticesAnotherPictureAndAnotherHandler) {
  for (const auto& [edit, noticed] : {std::pair{"remove-mask: '**'", "another picture"},
                                      {"set: {path: '**/Part*', raycast_target: false}", "another handler"}}) {
    const FaultyProject project(1);
    for (int screen = 0; screen < 4; ++screen)
      project.run({"whatif", fmt::format("Assets/Screen{}.prefab", screen), "--edit", edit, "--apply"});
    EXPECT_THAT(differences_in_play(FaultyProject(1).root(), project.root()),
                testing::Contains(testing::HasSubstr(noticed)));
  }
}

}  // namespace

}  // namespace drydraw::rules
