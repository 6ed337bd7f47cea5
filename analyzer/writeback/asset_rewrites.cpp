
#include <fmt/core.h>

#include "analyzer/unity/project.h"
#include "analyzer/workspace/sprite_packer.h"
#include "analyzer/writeback/atlas_files.h"
#include "analyzer/writeback/import_rewrite.h"
#include "models/memory/formats.h"

namespace drydraw::writeback {

namespace {

/// The sprites that `atlas` has and `other` lacks.
std::set<AssetRef> members_only_in(const Texture& atlas, const Texture& other) {
  std::set<AssetRef> sprites;
  for (const AtlasMember& member : atlas.members) sprites.insert(member.sprite);
  for (const AtlasMember& member : other.members) sprites.erase(member.sprite);
  return sprites;
}

class AssetDiffer {
 public:
  AssetDiffer(const Workspace& workspace, const Subject& before, const AssetOverlay& after)
      : workspace_(workspace), before_(before), after_(after) {}

  Rewrites rewrites() {
    for (const auto& [id, sprite] : after_.edited_sprites()) {
      if (before_.assets.sprite(id).missing) add_copy(sprite);
    }
    for (const auto& [id, texture] : after_.edited_textures()) {
      const Texture& old = before_.assets.texture(id);
      if (texture.kind != Texture::Kind::Atlas) {
        add_import(file_of(id.guid) + ".meta", id.guid, {old.import, texture.import}, rewrite_image_meta);
      } else if (old.missing ? packer_for_new_atlases(workspace_) == SpritePacker::Tags : file_of(id.guid).empty()) {
        compare_packing_tag(old, texture);
      } else {
        compare_atlas_file(old, texture);
      }
    }
    return std::move(rewrites_);
  }

 private:
  void add(const Rewrites& more) { rewrites_.insert(rewrites_.end(), more.begin(), more.end()); }
  std::string file_of(Guid guid) const { return copies_.contains(guid) ? copies_.at(guid) : after_.file_of(guid); }

  void add_import(const std::string& path, Guid asset, ImportChange change,
                  std::string (*rewrite)(const std::string&, const ImportChange&)) {
    change.platform = before_.device.platform;
    change.editor = before_.assets.settings().target.editor;
    if (change.before.format != change.after.format && !memory::is_built_for(change.after.format, change.platform))
      throw InputError(fmt::format("Unity has no {} for the platform of {}; choose a format from `drydraw devices`",
                                   memory::format_name(change.after.format), before_.device.name));
    if (change.changes_anything())
      rewrites_.push_back({path, asset, [change, rewrite](const std::optional<std::string>& text) {
                             return rewrite(text.value_or(""), change);
                           }});
  }

  void add_copy(const Sprite& copy) {
    if (copies_.contains(copy.id.guid)) return;
    const std::string original = after_.file_of(copy.image.guid);
    const Texture& atlas = after_.texture(copy.texture);
    const std::string path = image_copy_path(
        workspace_, original, file_of(atlas.id.guid).empty() ? tag_of(atlas) : std::string(file_stem(atlas.name)),
        copy.id.guid);
    add(image_copy_rewrites(workspace_, original, copies_[copy.id.guid] = path, copy.id.guid));
  }

  /// Whole images where all their sprites join, since that also packs the sprites they get later.
  std::vector<AssetRef> packables_of(const std::set<AssetRef>& sprites) const {
    std::map<Guid, std::vector<AssetRef>> by_image;
    for (const AssetRef sprite : sprites) by_image[sprite.guid].push_back(sprite);
    std::vector<AssetRef> packables;
    for (auto& [guid, parts] : by_image) {
      if (parts.size() == before_.files.sprites(after_.file_of(after_.sprite(parts.front()).image.guid)).size())
        parts = {{guid, kTextureId}};
      packables.insert(packables.end(), parts.begin(), parts.end());
    }
    return packables;
  }

  void compare_atlas_file(const Texture& old, const Texture& atlas) {
    const std::string path = old.missing ? new_atlas_path(workspace_, atlas.name) : file_of(atlas.id.guid);
    const auto* definition =
        workspace_.project().asset_file(atlas.id.guid).find_or_first<unity::AtlasDefinition>(kAtlasId);
    const std::set<AssetRef> leaving = members_only_in(old, atlas);
    const std::set<AssetRef> joining = members_only_in(atlas, old);
    if (old.missing) add(new_atlas_rewrites(workspace_, path, atlas.id.guid));
    // A variant loses what its master does.
    if (!leaving.empty() && !definition->master) rewrites_.push_back(remove_packables(workspace_, path, leaving));
    if (!joining.empty()) rewrites_.push_back(add_packables(path, packables_of(joining)));
    const bool in_meta = old.missing
                             ? new_atlas_settings_in_meta(workspace_)
                             : contains(workspace_.source().read(path + ".meta").value_or(""), "packingSettings");
    add_import(in_meta ? path + ".meta" : path, atlas.id.guid,
               {old.missing ? ImportSettings{} : old.import, atlas.import}, rewrite_atlas_settings);
  }

  /// A new atlas's is its name.
  std::string tag_of(const Texture& atlas) const {
    const Texture& old = before_.assets.texture(atlas.id);
    return old.members.empty() ? atlas.name
                               : workspace_.project().texture_meta(old.members.front().sprite.guid).packing_tag;
  }

  /// What leaves a tag does so by getting another.
  void compare_packing_tag(const Texture& old, const Texture& atlas) {
    for (const AssetRef image : packables_of(members_only_in(atlas, old))) {
      if (image.id != kTextureId) throw InputError("a packing tag cannot pack only part of a sheet");
      rewrites_.push_back(packing_tag_rewrite(file_of(image.guid), tag_of(atlas)));
    }
    old.missing ? switch_packer_on(workspace_, rewrites_) : reimport_members(old, atlas);
  }

  /// A packing tag has no file. Its pages take their settings from its images.
  void reimport_members(const Texture& old, const Texture& atlas) {
    const ImportSettings& was = old.import;
    const ImportSettings& now = atlas.import;
    if (was.max_size != now.max_size || was.readable != now.readable)
      throw InputError(fmt::format("{} has no setting for its size or for Read/Write", atlas.name));
    std::set<AssetRef> images;
    for (const AtlasMember& member : atlas.members) images.insert({member.sprite.guid, kTextureId});
    for (const AssetRef image : images) {
      ImportChange change{after_.texture(image).import, after_.texture(image).import};
      if (was.mipmaps != now.mipmaps) change.after.mipmaps = now.mipmaps;
      if (was.format != now.format || was.split_alpha != now.split_alpha) {
        change.after.format = now.format;
        change.after.compression = now.compression;
        change.after.split_alpha = now.split_alpha;
      }
      add_import(file_of(image.guid) + ".meta", atlas.id.guid, change, rewrite_image_meta);
    }
  }

  const Workspace& workspace_;
  const Subject& before_;
  const AssetOverlay& after_;
  /// The paths of new images.
  std::map<Guid, std::string> copies_;
  Rewrites rewrites_;
};

}  // namespace

Rewrites asset_rewrites(const Workspace& workspace, const Subject& before, const AssetOverlay& after) {
  return AssetDiffer(workspace, before, after).rewrites();
}

}  // namespace drydraw::writeback
