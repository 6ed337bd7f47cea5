#include "models/atlas/packable.h"

#include "models/memory/atlas_pages.h"

namespace drydraw::atlas {

namespace {

/// More than a sixteenth of the largest page, or longer than half of it. The .meta of a sheet that cannot be read
/// still has the sizes of its sprites. Its own bytes are then unknown, so all that they add counts as growth.
bool is_large(const Texture& image, const Subject& subject, int page_side) {
  std::int64_t area = 0;
  int longest = 0;
  const auto add = [&](PixelSize size) {
    area += size.area();
    longest = std::max({longest, size.width, size.height});
  };
  if (!image.surfaces.empty()) add(image.surfaces.front().size);
  for (const AtlasMember& member :
       image.surfaces.empty() ? members_of_image(image, subject) : std::vector<AtlasMember>{})
    add(member.size.value_or(PixelSize{}));
  return area * 16 > PixelSize{page_side, page_side}.area() || longest * 2 > page_side;
}

}  // namespace

std::vector<AtlasMember> members_of_image(const Texture& image, const Subject& subject) {
  std::vector<AtlasMember> members;
  for (const AssetRef sprite : subject.files.sprites(subject.assets.file_of(image.id.guid)))
    members.push_back(memory::to_atlas_member(subject.assets.sprite(sprite), image));
  return members;
}

std::optional<std::string_view> reason_to_stay_loose(const Sprite& sprite, const Subject& subject,
                                                     const AssetUsers& users, const AssetUse& own, int page_side) {
  const Texture& image = subject.assets.texture(sprite.image);
  const std::string file = subject.assets.file_of(image.id.guid);
  const bool sized = image.source ? !image.surfaces.empty()
                                  : sprite.size && sprite.id.guid == image.id.guid && !users.uses_packing_tags();
  if (image.kind != Texture::Kind::Image || !sized || file.empty()) return "of unknown size";
  if (file.starts_with("Packages/") || file.starts_with("Library/") || file.starts_with(".."))
    return "part of a package";
  if (image.import.type != ImportSettings::Type::Sprite) return "not imported as a sprite";
  if (is_large(image, subject, page_side)) return "large art";
  AssetUse use = users.use_of(image.id.guid);
  use.add(own);
  if (!use.unpackable.empty()) return use.unpackable;
  if (const auto reason = sampling_difference(image.import, {}, subject.assets)) return reason;
  if (image.import.mipmaps && use.by_renderer) return "also drawn in the scene, with mipmaps";
  if (image.import.readable) return "readable, so a script may read its pixels";
  if (const std::optional<std::string_view> reason = users.objection_by_settings(image.id.guid)) return reason;
  if (image.source && users.is_of_icon_set(image)) return "one of a big icon set";
  if (!users.bundle_of(image)) return "copied into several bundles, as its whole atlas would be";
  return std::nullopt;
}

std::optional<std::string_view> sampling_difference(const ImportSettings& picture, const ImportSettings& page,
                                                    const Assets& assets) {
  if (page.packs_tightly) return "for UI, and the atlas may rotate it or pack it tightly";
  if (picture.point_filtered != page.point_filtered)
    return picture.point_filtered ? "point filtered, unlike an atlas" : "smoothly filtered, unlike the atlas";
  if (picture.srgb != page.srgb && assets.settings().linear_color) return "in another colour space than an atlas";
  return std::nullopt;
}

std::optional<std::string_view> reason_to_keep_out(const Sprite& sprite, const Assets& before, const Assets& after,
                                                   const AssetUsers& users) {
  const Sprite& old = before.sprite(sprite.id);
  if (old.texture == sprite.texture) return std::nullopt;
  const Texture& atlas = after.texture(sprite.texture);
  const Texture& home = before.texture(old.missing ? sprite.image : old.texture);
  if (const auto reason = sampling_difference(home.import, atlas.import, before)) return reason;
  // A copy is new, and goes where its atlas does.
  if (old.missing) return std::nullopt;
  if (home.import.readable && !atlas.import.readable && !users.pixel_reader_of(home).empty()) return "read by a script";
  const Texture& first = before.texture(atlas.id).missing
                             ? before.texture(before.sprite(atlas.members.front().sprite).texture)
                             : before.texture(atlas.id);
  if (!users.bundle_of(home) || users.bundle_of(home) != users.bundle_of(first))
    return "built into another bundle than the rest of the atlas, so each bundle would get a copy of it all";
  return std::nullopt;
}

}  // namespace drydraw::atlas
