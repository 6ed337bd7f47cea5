#include "models/base/file_names.h"
#include "models/rules/queries.h"

namespace drydraw::rules {

namespace {

/// Pixels are not read here, so only a small opaque sprite that is named for it counts as plain white.
const Sprite* white_sprite_of(const Inspection& inspection, const Texture& atlas) {
  constexpr std::int64_t kLargestSwatch = 32 * 32;
  for (const AtlasMember& member : atlas.members) {
    if (member.has_alpha || !member.size || member.size->area() > kLargestSwatch) continue;
    const Sprite& sprite = inspection.assets.sprite(member.sprite);
    if (contains(lower_case(file_name(sprite.name)), "white")) return &sprite;
  }
  return nullptr;
}

void check_spriteless_images(Inspection& inspection) {
  ElementIds plain;
  for (const Mesh& mesh : inspection.drawing.meshes) {
    const Element& element = inspection.screen[mesh.element];
    if (mesh.texture.kind == TextureKey::Kind::White && !mesh.material.asset && element.has<Image>() &&
        !element.has<Mask>())
      plain.push_back(mesh.element);
  }
  if (plain.empty()) return;
  std::vector<Remedy> remedies;
  for (const HeldTexture& held : inspection.cost.memory.textures) {
    const Sprite* white = held.drawn ? white_sprite_of(inspection, *held.texture) : nullptr;
    if (white == nullptr) continue;
    remedies.push_back({fmt::format("With no sprite, {} cannot batch with {}; use its sprite {}.",
                                    inspection.names(plain), short_name(*held.texture), file_name(white->name)),
                        inspection.for_each(plain, {"set-sprite", {{"sprite", sprite_argument(inspection, *white)}}})});
  }
  if (!remedies.empty()) inspection.suggest(inspection.at_screen(plain.front()), remedies);
}

}  // namespace

Rule spriteless_image_rule() {
  return {.id = "spriteless-image",
          .metric = Metric::DrawCalls,
          .summary = "An Image with no sprite splits the batch of an atlas that has a white one.",
          .why = "It draws from Unity's own white texture, which is in no atlas.",
          .remedy = "Give it the atlas's white sprite.",
          .limits =
              "The white sprite is found by name: opaque, at most 32 by 32 pixels, with `white` in it. An Image that a "
              "script fills later is not told apart.",
          .check = check_spriteless_images};
}

}  // namespace drydraw::rules
