#include "models/overview/atlas_sheets.h"

#include <map>

#include "models/memory/atlas_pages.h"
#include "models/ngui/sources.h"
#include "models/ui/ngui_components.h"

namespace drydraw {

namespace {

/// By the texture that each draws from.
std::map<AssetRef, const NguiAtlas*> ngui_atlases(const Subject& subject) {
  Notes repeated;
  const LinkIndex links(subject.screen);
  const Stage stage{subject.screen, subject.assets, subject.device, links, repeated};
  std::map<AssetRef, const NguiAtlas*> atlases;
  for (ElementId id = 0; id < subject.screen.size(); ++id) {
    const auto* sprite = subject.screen[id].find<NguiSprite>();
    const NguiAtlas* atlas = sprite == nullptr ? nullptr : final_atlas(stage, id, sprite->atlas);
    if (atlas != nullptr && atlas->material)
      atlases.emplace(subject.assets.material(atlas->material).main_texture, atlas);
  }
  return atlases;
}

void add_packed_sprites(const Texture& atlas, AtlasSheet& sheet) {
  sheet.fill = atlas_fill(atlas);
  for (const AtlasMember& member : atlas.members) {
    if (!member.size || member.page >= std::ssize(sheet.pages)) continue;
    sheet.pages[member.page].sprites.push_back(
        {member.position.vec() * atlas.variant_scale, member.size->vec() * atlas.variant_scale});
  }
}

void add_ngui_sprites(const NguiAtlas& atlas, AtlasSheet& sheet) {
  AtlasSheet::Sheet& page = sheet.pages.front();
  for (const auto& [name, sprite] : atlas.sprites) page.sprites.push_back(sprite.rect);
  std::ranges::sort(page.sprites, {}, [](const Rect& rect) { return std::pair(rect.position.y, rect.position.x); });
  for (const Rect& rect : page.sprites) sheet.fill += rect.size.x * rect.size.y / static_cast<float>(page.size.area());
  // Sprites may be cut from the same pixels.
  sheet.fill = std::min(sheet.fill, 1.0F);
}

}  // namespace

std::vector<AtlasSheet> atlas_sheets(const Subject& subject, const Cost& cost) {
  const std::map<AssetRef, const NguiAtlas*> ngui = ngui_atlases(subject);
  std::vector<AtlasSheet> sheets;
  for (const HeldTexture& held : cost.memory.textures) {
    const Texture& texture = *held.texture;
    const bool packed = texture.kind == Texture::Kind::Atlas;
    if (!held.footprint || texture.surfaces.empty() || (!packed && !ngui.contains(texture.id))) continue;
    AtlasSheet& sheet = sheets.emplace_back(AtlasSheet{texture.id,
                                                       texture.name,
                                                       texture.surfaces.front().format,
                                                       held.footprint->resident,
                                                       texture.estimated,
                                                       0,
                                                       {},
                                                       {subject.screen.file}});
    for (const Surface& surface : texture.surfaces) sheet.pages.push_back({surface.size, {}});
    if (packed) {
      add_packed_sprites(texture, sheet);
    } else {
      add_ngui_sprites(*ngui.at(texture.id), sheet);
    }
  }
  return sheets;
}

void merge_atlas_sheets(std::vector<AtlasSheet>& all, std::vector<AtlasSheet> more) {
  for (AtlasSheet& sheet : more) {
    const auto known = std::ranges::find(all, sheet.texture, &AtlasSheet::texture);
    if (known == all.end()) {
      all.insert(std::ranges::upper_bound(all, sheet.resident, std::greater{}, &AtlasSheet::resident),
                 std::move(sheet));
    } else {
      known->users.insert(known->users.end(), sheet.users.begin(), sheet.users.end());
    }
  }
}

}  // namespace drydraw
