#include "models/atlas/sprite_use.h"

#include "models/memory/footprint.h"
#include "models/ui/ngui_components.h"

namespace drydraw::atlas {

namespace {

void note_graphics(const Element& element, const Assets& assets, SpriteUse& use) {
  const auto add = [&](AssetRef sprite) {
    if (sprite && !assets.sprite(sprite).missing) use.sprites.insert(sprite);
  };
  if (const auto* image = element.find<Image>()) add(image->sprite);
  if (const auto* widget = element.find<NguiSprite2D>()) add(widget->sprite);
}

Bytes bytes_if_loose(const Memory& memory, const Assets& assets, const Device& device) {
  std::set<AssetRef> textures;
  for (const HoldStep& step : memory.steps) {
    if (step.asset == nullptr) continue;
    for (const AssetRef held : step.asset->textures) {
      const bool packed = assets.texture(held).kind == Texture::Kind::Atlas && step.asset->id.guid != held.guid;
      textures.insert(packed ? assets.sprite(step.asset->id).image : held);
    }
  }
  Bytes total;
  for (const AssetRef texture : textures) total += resident_bytes(assets.texture(texture), device);
  for (const auto& font : memory.font_textures) total += resident_bytes(*font, device);
  return total;
}

}  // namespace

Bytes resident_bytes(const Texture& texture, const Device& device) {
  return memory::footprint_of(texture, device).value_or(Footprint{}).resident;
}

SpriteUse sprite_use(const Screen& screen, const Cost& cost, const Assets& assets, const Device& device) {
  SpriteUse use{figures_of(screen, cost), bytes_if_loose(cost.memory, assets, device)};
  for (const HeldTexture& held : cost.memory.textures) use.held.insert(held.texture->id);
  for (const HoldStep& step : cost.memory.steps) {
    if (step.asset != nullptr && !step.asset->textures.empty()) use.held_images.insert(step.asset->id.guid);
  }
  for (const Mesh& mesh : cost.drawing.meshes) {
    if (mesh.sprite) use.drawn[mesh.texture.asset].insert(mesh.sprite.guid);
  }
  for (const Element& element : screen.elements) note_graphics(element, assets, use);
  return use;
}

}  // namespace drydraw::atlas
