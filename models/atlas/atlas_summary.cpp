#include "models/atlas/atlas_summary.h"

#include "models/memory/atlas_pages.h"

namespace drydraw::atlas {

namespace {

/// Copies are listed by the screens that get them.
std::map<Guid, const Sprite*> gained_images(const Packing& packing, const Texture& atlas) {
  std::map<Guid, const Sprite*> gained;
  for (const AtlasMember& member : atlas.members) {
    const Sprite& old = packing.original_assets().sprite(member.sprite);
    if (!old.missing && old.texture != packing.assets().sprite(member.sprite).texture) gained[old.id.guid] = &old;
  }
  return gained;
}

PlannedAtlas summarize_atlas(const Packing& packing, const Texture& atlas) {
  const Assets& original = packing.original_assets();
  PlannedAtlas planned{.role = PlannedAtlas::Role::Extended, .name = atlas.name};
  ImageSet images;
  for (const auto& [image, old] : gained_images(packing, atlas)) {
    images.insert(image);
    if (old->packed()) planned.taken_from[original.texture(old->texture).name].push_back(original.file_of(image));
    const bool was_uncompressed =
        !old->packed() && original.texture(old->image).import.compression == ImportSettings::Compression::None;
    planned.newly_compressed += was_uncompressed && !packing.uses_packing_tags() ? 1 : 0;
  }
  if (images.empty()) return planned;
  for (auto& [name, files] : planned.taken_from) std::ranges::sort(files);
  planned.edit = packing.packing_edit(atlas.name, images,
                                      packing.is_new(atlas.id) ? std::optional(atlas.import.format) : std::nullopt);
  planned.images = *planned.edit.get<std::vector<std::string>>("sprites");
  planned.page = atlas.surfaces.at(0);
  planned.fill = memory::atlas_fill(atlas);
  planned.bytes = resident_bytes(atlas, packing.device());
  planned.screens = static_cast<int>(packing.screens().holding(atlas.id).size());
  return planned;
}

}  // namespace

std::vector<PlannedAtlas> summarize_atlases(const Packing& packing,
                                            const std::map<std::string, PlannedAtlas::Role>& roles) {
  std::vector<PlannedAtlas> atlases;
  for (const auto& [id, texture] : packing.assets().edited_textures()) {
    PlannedAtlas atlas = summarize_atlas(packing, texture);
    if (packing.is_new(id)) atlas.role = roles.at(atlas.name);
    if (!atlas.images.empty()) atlases.push_back(std::move(atlas));
  }
  std::ranges::sort(atlases, {}, [](const PlannedAtlas& atlas) { return std::pair(-atlas.screens, atlas.name); });
  return atlases;
}

}  // namespace drydraw::atlas
