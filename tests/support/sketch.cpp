#include "tests/support/sketch.h"

#include "models/simulation/simulate.h"
#include "models/ui/builtins.h"

namespace drydraw {

NguiAtlas& MadeUpAssets::edit_atlas(AssetRef id) const {
  materials.try_emplace(id, Material{.id = id, .main_texture = id});
  return atlases
      .try_emplace(
          id, NguiAtlas{.id = id, .name = "Atlas", .material = id, .sprites = {{"dot", {{{0, 0}, {32, 32}}, {}, {}}}}})
      .first->second;
}

const Font& MadeUpAssets::font(AssetRef id) const {
  return id == kDefaultFont ? default_font() : fonts.try_emplace(id, missing_asset<Font>(id)).first->second;
}

ElementId Sketch::object(ElementId parent, Vec2 position) {
  const ElementId id = screen.size();
  screen.elements.push_back({.name = "n" + std::to_string(id),
                             .parent = parent,
                             .transform = {.position = {position.x, position.y, 0}},
                             .key = ObjectKey{scramble(id + 1)}});
  return id;
}

ElementId Sketch::rect(ElementId parent, Rect rect) {
  const ElementId id = object(parent);
  screen[id].transform = {.is_rect = true,
                          .anchor_min = {},
                          .anchor_max = {},
                          .anchored_position = rect.position,
                          .size_delta = rect.size,
                          .pivot = {}};
  return id;
}

ElementId Sketch::image(ElementId parent, Rect rect, std::string_view texture) {
  const ElementId id = this->rect(parent, rect);
  add<Image>(id).sprite = texture.empty() ? AssetRef{} : MadeUpAssets::ref(texture);
  return id;
}

ElementId Sketch::sprite(ElementId parent, std::string_view atlas, int depth, Vec2 position) {
  const ElementId id = object(parent, position);
  auto& sprite = add<NguiSprite>(id);
  sprite.atlas = MadeUpAssets::ref(atlas);
  sprite.sprite = "dot";
  sprite.depth = depth;
  return id;
}

Cost Sketch::cost(const Device& device) {
  close_subtrees(screen);
  return simulation::simulate(screen, assets, device);
}

std::int64_t Sketch::vertices() {
  std::int64_t total = 0;
  for (const Mesh& mesh : cost().drawing.meshes) total += mesh.vertices;
  return total;
}

}  // namespace drydraw
