#include "models/weekly/atlas_sheets.h"

#include "models/memory/atlas_pages.h"
#include "models/ngui/sources.h"
#include "models/ui/ngui_components.h"

namespace drydraw::weekly {

namespace {

/// By the texture that each draws from.
std::map<AssetRef, const NguiAtlas*> ngui_atlases(const Subject& subject) {
  Notes repeated;
  const LinkIndex links(subject.screen);
  const Stage stage{subject.screen, subject.assets, subject.device, links, repeated};
  std::map<AssetRef, const NguiAtlas*> atlases;
  for (ElementId id = 0; id < subject.screen.size(); ++id) {
    const auto* sprite = subject.screen[id].find<NguiSprite>();
    const NguiAtlas* atlas = sprite == nullptr ? nullptr : ngui::final_atlas(stage, id, sprite->atlas);
    if (atlas != nullptr && atlas->material)
      atlases.emplace(subject.assets.material(atlas->material).main_texture, atlas);
  }
  return atlases;
}

void add_packed_sprites(const Texture& atlas, AtlasSheet& sheet) {
  sheet.fill = memory::atlas_fill(atlas);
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

/// `ngui` is null for one of Unity's atlases.
AtlasSheet sheet_of(const Texture& texture, Bytes resident, const NguiAtlas* ngui) {
  AtlasSheet sheet{texture.name, texture.surfaces.front().format, resident, texture.estimated};
  for (const Surface& surface : texture.surfaces) sheet.pages.push_back({surface.size, {}});
  if (ngui == nullptr) {
    add_packed_sprites(texture, sheet);
  } else {
    add_ngui_sprites(*ngui, sheet);
  }
  return sheet;
}

}  // namespace

void AtlasCatalog::add(const Subject& subject, const Cost& cost) {
  const std::map<AssetRef, const NguiAtlas*> ngui = ngui_atlases(subject);
  for (const HeldTexture& held : cost.memory.textures) {
    const Texture& texture = *held.texture;
    const bool packed = texture.kind == Texture::Kind::Atlas;
    if (!held.footprint || texture.surfaces.empty() || (!packed && !ngui.contains(texture.id))) continue;
    AtlasSheet& sheet = sheets_[texture.id];
    sheet.users.insert(subject.screen.file);
    // Two NGUI atlases can cut one texture differently, and the first user by name decides.
    if (*sheet.users.begin() != subject.screen.file) continue;
    std::set<std::string> users = std::move(sheet.users);
    sheet = sheet_of(texture, held.footprint->resident, packed ? nullptr : ngui.at(texture.id));
    sheet.users = std::move(users);
  }
}

std::vector<AtlasSheet> AtlasCatalog::largest_first() const {
  std::vector<AtlasSheet> sheets;
  for (const auto& [texture, sheet] : sheets_) sheets.push_back(sheet);
  std::ranges::stable_sort(sheets, {}, [](const AtlasSheet& sheet) {
    return std::pair(-sheet.resident.count, std::string_view(sheet.name));
  });
  return sheets;
}

}  // namespace drydraw::weekly
