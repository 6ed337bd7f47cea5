#include "tests/support/ngui_panels.h"

#include <fmt/core.h>

#include <random>

namespace drydraw {

void add_widget_textures(const TempProject& project, int count) {
  for (int texture = 0; texture < count; ++texture) project.add_sprite(fmt::format("Assets/t{}.png", texture), 8, 8);
}

PrefabWriter::Id texture_widget(PrefabWriter& prefab, PrefabWriter::Id parent, std::string_view name, Rect rect,
                                int texture, int depth, std::string_view fields) {
  const PrefabWriter::Id id = prefab.object(parent, name, rect.position);
  prefab.script(id, "UITexture",
                fmt::format("mPivot: 6\nmWidth: {}\nmHeight: {}\nmDepth: {}\nmTexture: {}\n{}", rect.size.x,
                            rect.size.y, depth, ref_to(fmt::format("Assets/t{}.png", texture), 2800000), fields));
  return id;
}

PrefabWriter::Id root_panel(PrefabWriter& prefab) {
  const PrefabWriter::Id id = prefab.object(PrefabWriter::kRoot, "Panel");
  prefab.script(id, "UIPanel");
  return id;
}

std::string random_panel(unsigned seed, int widgets, int textures, Vec2 area) {
  std::mt19937 random(seed);
  const auto below = [&](float limit) { return static_cast<float>(random() % static_cast<unsigned>(limit)); };
  PrefabWriter prefab;
  const PrefabWriter::Id panel = root_panel(prefab);
  for (int depth = 0; depth < widgets; ++depth) {
    const Rect rect{{below(area.x), below(area.y)}, {20 + below(100), 20 + below(100)}};
    texture_widget(prefab, panel, fmt::format("w{}", depth), rect, static_cast<int>(random() % textures), depth);
  }
  return prefab.str();
}

}  // namespace drydraw
