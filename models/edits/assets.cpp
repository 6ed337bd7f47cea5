#include <bit>
#include <set>

#include "models/edits/apply.h"
#include "models/edits/edit_kinds.h"
#include "models/memory/atlas_pages.h"
#include "models/memory/formats.h"
#include "models/memory/import.h"
#include "models/ui/ngui_components.h"

namespace drydraw {

namespace {

void change_import(const Edit& edit, ImportSettings& settings) {
  if (const auto size = edit.get<double>("max_size")) {
    settings.max_size = to_int(*size);
    if (settings.max_size < 32 || settings.max_size > 16384 ||
        !std::has_single_bit(static_cast<unsigned>(settings.max_size)))
      throw InputError("'max_size' must be a power of two from 32 to 16384");
  }
  settings.mipmaps = edit.get<bool>("mipmaps").value_or(settings.mipmaps);
  settings.readable = edit.get<bool>("readable").value_or(settings.readable);
  settings.split_alpha = edit.get<bool>("split_alpha").value_or(settings.split_alpha);
  if (edit.get<bool>("split_alpha").value_or(false)) settings.format = TextureFormat::Etc1;
  if (const auto format = memory::parse_format(edit.text("format"))) {
    settings.format = *format;
    if (*format == TextureFormat::Automatic && settings.compression == ImportSettings::Compression::None)
      settings.compression = ImportSettings::Compression::Normal;
  }
}

AssetRef new_atlas_id(const std::string& name) { return {Guid::from_name("atlas " + name), kAtlasId}; }

AssetRef find_or_make_atlas(const std::string& name, Experiment& experiment) {
  if (const AssetRef existing = experiment.files.atlas(name)) return existing;
  const AssetRef ref = new_atlas_id(name);
  if (Texture& atlas = experiment.assets.edit_texture(ref); atlas.missing)
    atlas = {.id = ref, .name = name, .kind = Texture::Kind::Atlas};
  return ref;
}

/// Gives the screen a sprite of its own in place of `original`.
AssetRef duplicate_sprite(AssetRef original, AssetRef atlas, Experiment& experiment) {
  const AssetRef copy{Guid::from_name(original.guid.text() + atlas.guid.text()), original.id};
  // Another screen may have a copy in this atlas already.
  if (experiment.assets.sprite(copy).missing) {
    Sprite sprite = experiment.assets.sprite(original);
    sprite.id = copy;
    sprite.texture = sprite.image;
    sprite.rival_atlases.clear();
    experiment.assets.edit_sprite(copy) = std::move(sprite);
  }
  for (Element& element : experiment.screen.elements) {
    for (std::size_t part = 0; part < element.components.size(); ++part) {
      if (std::ranges::count(element.components[part]->held, original, &HeldAsset::asset) == 0) continue;
      Component& own = element.components.edit(part);
      for (HeldAsset& held : own.held) held.asset = held.asset == original ? copy : held.asset;
      if (auto* image = own.as<Image>(); image != nullptr && image->sprite == original) image->sprite = copy;
      if (auto* widget = own.as<NguiSprite2D>(); widget != nullptr && widget->sprite == original) widget->sprite = copy;
    }
  }
  return copy;
}

bool is_only_in(const Sprite& sprite, AssetRef atlas) {
  return sprite.texture == atlas && sprite.rival_atlases.empty();
}

void move_sprite(AssetRef ref, AssetRef atlas, AssetOverlay& assets, std::set<AssetRef>& changed) {
  if (is_only_in(assets.sprite(ref), atlas)) return;
  Sprite& sprite = assets.edit_sprite(ref);
  std::vector<AssetRef> homes = std::exchange(sprite.rival_atlases, {});
  if (sprite.packed()) homes.push_back(sprite.texture);
  for (const AssetRef home : homes) {
    std::erase_if(assets.edit_texture(home).members, [&](const AtlasMember& member) { return member.sprite == ref; });
    changed.insert(home);
  }
  sprite.texture = atlas;
  assets.edit_texture(atlas).members.push_back(memory::to_atlas_member(sprite, assets.texture(sprite.image)));
  assets.edit_holdings(ref) = {.id = ref, .name = sprite.name, .textures = {atlas}};
}

/// A packed sprite shrinks with its image.
void refit_packed_sprites(const Texture& image, Experiment& experiment) {
  if (image.kind != Texture::Kind::Image || image.import.type != ImportSettings::Type::Sprite) return;
  std::set<AssetRef> changed;
  for (const AssetRef ref : experiment.files.sprites(image.name)) {
    const Sprite& sprite = experiment.assets.sprite(ref);
    if (!sprite.packed()) continue;
    for (AtlasMember& member : experiment.assets.edit_texture(sprite.texture).members) {
      if (member.sprite == ref) member = memory::to_atlas_member(sprite, image);
    }
    changed.insert(sprite.texture);
  }
  for (const AssetRef atlas : changed)
    memory::build_texture(experiment.assets.edit_texture(atlas), experiment.assets.settings().target);
}

void rebuild_in_editor(const Edit& edit, Texture& texture, const BuildTarget& target) {
  // An atlas may get sprites with alpha later.
  const bool alpha = texture.kind == Texture::Kind::Atlas || memory::may_have_alpha(texture);
  if (edit.arguments.contains("format"))
    texture.import.format = memory::in_editor(texture.import.format, alpha, target.editor);
  memory::build_texture(texture, target);
}

}  // namespace

void apply_atlas(const Edit& edit, Experiment& experiment) {
  const AssetRef atlas = find_or_make_atlas(edit.text("name"), experiment);
  change_import(edit, experiment.assets.edit_texture(atlas).import);
  std::set<AssetRef> changed{atlas};
  for (const std::string& file : edit.texts("sprites")) {
    for (const AssetRef sprite : experiment.files.sprites(file)) {
      if (is_only_in(experiment.assets.sprite(sprite), atlas)) continue;
      move_sprite(makes_copies(edit) ? duplicate_sprite(sprite, atlas, experiment) : sprite, atlas, experiment.assets,
                  changed);
    }
  }
  for (const AssetRef ref : changed)
    rebuild_in_editor(ref == atlas ? edit : Edit{}, experiment.assets.edit_texture(ref),
                      experiment.assets.settings().target);
}

void apply_texture(const Edit& edit, Experiment& experiment) {
  const AssetRef made_earlier = new_atlas_id(edit.text("file"));
  Texture& texture = experiment.assets.edit_texture(experiment.assets.edited_textures().contains(made_earlier)
                                                        ? made_earlier
                                                        : experiment.files.texture(edit.text("file")));
  change_import(edit, texture.import);
  rebuild_in_editor(edit, texture, experiment.assets.settings().target);
  if (edit.arguments.contains("max_size")) refit_packed_sprites(texture, experiment);
}

}  // namespace drydraw
