#include "models/atlas/atlas_candidates.h"

#include "models/memory/import.h"
#include "models/ui/builtins.h"

namespace drydraw::atlas {

namespace {

/// Where the first sprite of a new atlas came from.
const Texture& first_home(const Packing& packing, const Texture& atlas) {
  const Assets& original = packing.original_assets();
  return atlas.members.empty() ? atlas : original.texture(original.sprite(atlas.members.front().sprite).texture);
}

AtlasGroup group_of(const Packing& packing, const Texture& texture) {
  AtlasGroup group;
  group.bytes = resident_bytes(texture, packing.device());
  group.holders = packing.screens().holding(texture.id);
  group.drawers = packing.screens().drawing(texture.id);
  group.bundle =
      packing.constraints.users().bundle_of(packing.is_new(texture.id) ? first_home(packing, texture) : texture);
  if (texture.kind == Texture::Kind::Atlas) group.existing = texture.id;
  if (!packing.uses_packing_tags()) return group;
  if (texture.source)
    group.format = memory::wanted_format(*texture.source, texture.import, packing.assets().settings().target);
  if (group.existing) group.format = texture.import.format;
  return group;
}

/// The images and atlases that some graphic's sprite is on, each with one such sprite.
std::map<AssetRef, const Sprite*> bound_textures(const Packing& packing) {
  std::map<AssetRef, const Sprite*> bound;
  FlatSet<AssetRef> seen;
  for (const SpriteUse& use : packing.uses()) {
    for (const AssetRef id : use.sprites) {
      if (is_builtin(id.guid) || !seen.insert(id).second) continue;
      const Sprite& sprite = packing.assets().sprite(id);
      bound.emplace(sprite.texture, &sprite);
    }
  }
  return bound;
}

}  // namespace

AtlasCandidates find_atlas_candidates(const Packing& packing) {
  AtlasCandidates found;
  for (const auto& [id, sprite] : bound_textures(packing)) {
    const Texture& texture = packing.assets().texture(id);
    if (texture.kind == Texture::Kind::Atlas) {
      if (packing.may_grow(id)) found.groups.push_back(group_of(packing, texture));
      continue;
    }
    std::optional<std::string_view> reason =
        reason_to_stay_loose(*sprite, packing.subject(), packing.constraints.users(), {}, packing.options.max_size);
    if (!reason && !packing.constraints.is_writable(id.guid)) reason = "read-only";
    if (!reason && !packing.options.unsafe && !packing.uses_packing_tags() &&
        texture.import.compression == ImportSettings::Compression::None)
      reason = "uncompressed, and only --unsafe lets an atlas compress it";
    if (reason)
      found.loose[std::string(*reason)].push_back(packing.assets().file_of(id.guid));
    else
      found.groups.emplace_back(group_of(packing, texture)).images[id] = members_of_image(texture, packing.subject());
  }
  return found;
}

}  // namespace drydraw::atlas
