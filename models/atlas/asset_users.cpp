#include "models/atlas/asset_users.h"

#include "models/ui/ngui_components.h"

namespace drydraw::atlas {

namespace {

void note_unpackable(const Element& element, const Assets& assets, AssetUses& uses) {
  const auto add = [&](AssetRef sprite, AssetRef material, bool tiled) {
    if (!sprite || (!material && !tiled)) return;
    uses[assets.sprite(sprite).image.guid].unpackable =
        tiled ? "tiled, which takes a quad a tile once packed"
              : "drawn with a custom material, which may need its own UVs";
  };
  if (const auto* image = element.find<Image>()) add(image->sprite, image->material, image->type == Image::Type::Tiled);
  if (const auto* widget = element.find<NguiSprite2D>()) add(widget->sprite, widget->material, false);
  // A SpriteRenderer always has a material, and Unity's own are built in or come with a package.
  for (const auto& component : element.components) {
    const auto sprite = std::ranges::find(component->held, "m_Sprite", &HeldAsset::property);
    if (sprite == component->held.end() || component->kind() != ComponentKind::Other || !component->script.empty())
      continue;
    for (const HeldAsset& field : component->held) {
      if (field.property.starts_with("m_Materials") && assets.file_of(field.asset.guid).starts_with("Assets/"))
        add(sprite->asset, field.asset, false);
    }
  }
}

}  // namespace

void AssetUse::add(const AssetUse& other) {
  by_ui = by_ui || other.by_ui;
  by_renderer = by_renderer || other.by_renderer;
  by_script = by_script || other.by_script;
  whole_by_script = whole_by_script || other.whole_by_script;
  unpackable = std::max(unpackable, other.unpackable);
}

AssetUses uses_in(const Screen& screen, const Assets& assets) {
  AssetUses uses;
  for (const Element& element : screen.elements) {
    for (const auto& component : element.components) {
      const bool is_ui = component->kind() != ComponentKind::Other;
      const bool is_script = !is_ui && !component->script.empty();
      for (const HeldAsset& field : component->held) {
        const bool whole = field.asset.id == kTextureId;
        uses[field.asset.guid].add(
            {is_ui, !is_ui && !is_script, is_script, is_script && whole, whole ? kUsedWhole : ""});
      }
    }
    note_unpackable(element, assets, uses);
  }
  return uses;
}

bool AssetUsers::is_rendered(const Texture& texture) const {
  return use_of(texture.id.guid).by_renderer || std::ranges::any_of(texture.members, [&](const AtlasMember& member) {
           return use_of(member.sprite.guid).by_renderer;
         });
}

}  // namespace drydraw::atlas
