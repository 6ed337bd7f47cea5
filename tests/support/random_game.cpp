#include "tests/support/random_game.h"

#include <fmt/core.h>

#include <random>

#include "tests/support/ngui_panels.h"

namespace drydraw {

namespace {

class GameMaker {
 public:
  GameMaker(const TempProject& project, unsigned seed) : project_(project), random_(seed) {}

  void make() {
    add_art();
    for (int part = 0; part < 2; ++part) add_screen(fmt::format("Part{}", part), false);
    for (int screen = 0; screen < 4; ++screen) add_screen(fmt::format("Screen{}", screen), true);
    add_widget_textures(project_, 3);
    project_.add_asset("Assets/UI/Panel.prefab", random_panel(random_(), 12, 3, {900, 600}));
    PrefabWriter level;
    level.object(level.object(PrefabWriter::kRoot, "Terrain"), "Tree");
    project_.add_asset("Assets/Level.unity", level.str());
  }

 private:
  /// The standard's distributions differ between libraries, and its engines do not.
  int below(std::size_t count) { return static_cast<int>(random_() % count); }

  void add_art() {
    constexpr std::array kSettings{"",
                                   "",
                                   "",
                                   "  textureSettings:\n    filterMode: 0\n",
                                   "  isReadable: 1\n",
                                   "  mipmaps:\n    enableMipMap: 1\n"};
    for (int index = 0; index < 14; ++index) {
      const bool packed = index < 4;
      const int side = packed || below(4) > 0 ? 32 << below(3) : 1024;
      sprites_.push_back(fmt::format("Assets/Art/{}/s{}.png", packed ? "Common" : "Loose", index));
      project_.add_sprite(sprites_.back(), side, side, packed ? "" : kSettings.at(below(kSettings.size())));
    }
    project_.write("ProjectSettings/EditorSettings.asset",
                   std::string(kUnityHeader) + unity_object(159, 1, "EditorSettings", "m_SpritePackerMode: 5"));
    project_.write("Assets/Art/Common.meta", "fileFormatVersion: 2\nguid: " + guid_of("Assets/Art/Common") + '\n');
    project_.add_asset("Assets/Common.spriteatlasv2",
                       std::string(kUnityHeader) + unity_object(612988286, 1, "SpriteAtlasAsset",
                                                                "m_ImporterData:\n  packables:\n  - " +
                                                                    ref_to("Assets/Art/Common", 102900000)));
  }

  void add_element(PrefabWriter& prefab, PrefabWriter::Id root, const std::string& name) {
    const auto side = static_cast<float>(below(6) == 0 ? 1000 : 40 + below(80));
    const Rect rect{{static_cast<float>(below(700)), static_cast<float>(below(400))}, {side, side}};
    const std::string sprite = "m_Sprite: " + sprite_ref(sprites_.at(below(sprites_.size())));
    const int kind = below(8);
    const PrefabWriter::Id id = prefab.rect(root, name, rect, kind == 0 ? "m_LocalPosition: {x: 0, y: 0, z: 5}" : "");
    prefab.script(id, "Image", kind == 1 ? "" : sprite);
    if (kind == 1) prefab.script(id, "Mask");
    if (kind == 1) prefab.script(prefab.rect(id, "Inside", {{10, 10}, {2000, 50}}), "Image", sprite);
    if (kind == 2) prefab.text(id, "Label", {{}, rect.size}, "Play");
  }

  void add_screen(const std::string& name, bool nests) {
    PrefabWriter prefab;
    const PrefabWriter::Id root = prefab.rect(PrefabWriter::kRoot, name, {{}, {1920, 1080}});
    for (int count = 3 + below(nests ? 8 : 2); count > 0; --count) add_element(prefab, root, fmt::format("E{}", count));
    const std::string part = unity_object(
        1001, 90000, "PrefabInstance",
        fmt::format("m_Modification:\n  m_TransformParent: {}\n  m_Modifications: []\nm_SourcePrefab: {}",
                    local_ref(root + 1), ref_to(fmt::format("Assets/UI/Part{}.prefab", below(2)), 100100000)));
    project_.add_asset("Assets/UI/" + name + ".prefab", prefab.str() + (nests ? part : ""));
  }

  const TempProject& project_;
  std::mt19937 random_;
  std::vector<std::string> sprites_;
};

}  // namespace

std::unique_ptr<TempProject> random_game(unsigned seed) {
  if (seed == 0) return std::make_unique<TempProject>("demo");
  auto project = std::make_unique<TempProject>();
  GameMaker(*project, seed).make();
  return project;
}

}  // namespace drydraw
