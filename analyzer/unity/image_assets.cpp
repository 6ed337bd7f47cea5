#include "analyzer/unity/asset_readers.h"
#include "models/memory/import.h"

namespace drydraw::unity {

namespace {

/// Unity gives a smaller sprite its full rect, whatever its mesh type.
constexpr int kSmallestTightSprite = 32;

}  // namespace

std::optional<images::ImageFacts> image_facts(const Project& project, const std::string& path, bool with_margin,
                                              std::string& unknown) {
  const images::ImageCache::Result result = project.images().examine(path, with_margin);
  if (result.error) project.problems().add(path, *result.error);
  if (!result.facts) unknown = result.error ? result.error->what() : "is not in the checkout";
  return result.facts;
}

Texture texture_of_image(const Project& project, Guid guid, const std::string& path, Platform platform) {
  const TextureMeta& meta = project.texture_meta(guid);
  Texture texture;
  texture.id = {guid, kTextureId};
  texture.name = path;
  texture.unknown = meta.unknown;
  texture.has_import_settings = meta.unknown.empty();
  texture.repeats = meta.repeats;
  texture.import = meta.import_for(platform);
  if (!texture.unknown.empty()) return texture;
  if (const std::optional<images::ImageFacts> facts = image_facts(project, path, false, texture.unknown))
    texture.source = facts->image;
  memory::build_texture(texture, project.settings(platform).target);
  return texture;
}

std::vector<Sprite> sprites_of_image(const Project& project, Guid guid, const std::string& path) {
  const TextureMeta& meta = project.texture_meta(guid);
  if (!meta.makes_sprites) return {};
  std::string unknown;
  const bool trims = meta.tight_mesh && !meta.is_sheet;
  const std::optional<images::ImageFacts> facts = image_facts(project, path, trims, unknown);
  Sprite whole;
  whole.id = {guid, kSpriteId};
  whole.name = path;
  whole.image = whole.texture = {guid, kTextureId};
  whole.pixels_per_unit = meta.pixels_per_unit;
  if (!meta.is_sheet) {
    whole.border = meta.border;
    if (facts) whole.size = facts->image.size.vec();
    if (facts && trims && std::min(facts->image.size.width, facts->image.size.height) >= kSmallestTightSprite)
      whole.trim = facts->margin.value_or(Insets{});
    return {whole};
  }
  std::vector<Sprite> sprites;
  for (const SheetSprite& part : meta.sheet) {
    Sprite& sprite = sprites.emplace_back(whole);
    sprite.id.id = part.id;
    sprite.name = path + '#' + part.name;
    sprite.size = part.rect.size;
    sprite.border = part.border;
    if (!facts) continue;
    sprite.trim_unknown = meta.tight_mesh && facts->image.has_alpha &&
                          std::min(part.rect.size.x, part.rect.size.y) >= kSmallestTightSprite;
    const Vec2 per_pixel{1 / facts->image.size.vec().x, 1 / facts->image.size.vec().y};
    sprite.uv = Box::at(part.rect.position * per_pixel, part.rect.size * per_pixel);
  }
  return sprites;
}

}  // namespace drydraw::unity
