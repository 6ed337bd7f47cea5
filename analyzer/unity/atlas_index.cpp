#include "analyzer/unity/atlas_index.h"

#include <fmt/core.h>

#include "analyzer/source/guid_scan.h"
#include "analyzer/unity/asset_readers.h"
#include "models/memory/atlas_pages.h"
#include "models/memory/formats.h"
#include "models/memory/import.h"

namespace drydraw::unity {

namespace {

/// A later v2 atlas keeps its settings in its .meta.
void read_importer_settings(const Project& project, const std::string& path, AtlasDefinition& atlas) {
  try {
    const std::string meta = project.source().read(path + ".meta").value_or("");
    YamlTree tree;
    read_atlas_settings(tree.parse(meta)["SpriteAtlasImporter"], atlas);
  } catch (const InputError& error) {
    project.problems().add(path + ".meta", error);
  }
}

/// Sorted. Few images have a packing tag, and parsing every .meta to find them would be most of a hook's time.
std::set<std::string> tagged_images(const Project& project) {
  const auto mark_tagged = [](std::string_view meta) {
    constexpr std::string_view kKey = "spritePackingTag:";
    const std::size_t key = meta.find(kKey);
    const std::string_view rest = key == std::string_view::npos ? "" : meta.substr(key + kKey.size());
    return std::vector<Guid>(trimmed(rest.substr(0, rest.find('\n'))).empty() ? 0 : 1);
  };
  const GuidScan scan{
      .cache_folder = project.options().cache_folder,
      .cache_name = "packing-tags-2",
      .wants = [](std::string_view path) { return path.ends_with(".meta") && is_image_file(asset_of(path)); },
      .extract = mark_tagged,
      .jobs = project.options().jobs};
  std::set<std::string> images;
  scan.run(project.source(), package_folders(project.source(), project.problems()),
           [&](std::string_view path, std::span<const Guid> marks) {
             if (!marks.empty()) images.emplace(asset_of(path));
           });
  return images;
}

/// Every member's .meta is needed. Images are in the cache, unless they are LFS pointers, as the first one tells.
void prefetch_members(const ProjectAssets& assets, const std::vector<AssetRef>& members) {
  const bool pointers = !members.empty() && !assets.texture({members.front().guid, kTextureId}).source;
  std::vector<std::string> paths;
  for (const AssetRef member : members) {
    paths.push_back(assets.file_of(member.guid) + ".meta");
    if (pointers) paths.push_back(assets.file_of(member.guid));
  }
  assets.project().source().prefetch(paths);
}

}  // namespace

AtlasIndex::AtlasIndex(const Project& project, Platform platform) : project_(project), platform_(platform) {
  const SpritePacker packer = project.settings(platform).packer;
  if (packer == SpritePacker::Tags) add_packing_tags();
  if (packer == SpritePacker::AtlasV1 || packer == SpritePacker::Unknown) add_atlas_files(".spriteatlas");
  if (packer == SpritePacker::AtlasV2 || packer == SpritePacker::Unknown) add_atlas_files(".spriteatlasv2");
  for (auto& [guid, atlas] : atlases_) add_members(guid, atlas);
}

void AtlasIndex::add_atlas_files(std::string_view extension) {
  for (const std::string& path : project_.index().assets_of_type(extension)) {
    const Guid guid = project_.index().guid_of(path);
    const auto* definition = project_.asset_file(guid).find_or_first<AtlasDefinition>(kAtlasId);
    if (definition == nullptr) continue;
    Atlas& atlas = atlases_[guid] = {path, *definition, {}};
    read_importer_settings(project_, path, atlas.definition);
  }
}

void AtlasIndex::add_packing_tags() {
  constexpr std::string_view kTight = "[TIGHT]";
  for (const std::string& path : tagged_images(project_)) {
    if (contains(path, "/Resources/")) continue;  // Unity does not pack these.
    const Guid guid = project_.index().guid_of(path);
    const TextureMeta& meta = project_.texture_meta(guid);
    if (meta.packing_tag.empty() || !meta.makes_sprites) continue;
    std::string unknown;
    const SourceImage image =
        image_facts(project_, path, meta.tight_mesh, unknown).value_or(images::ImageFacts{{{}, true}, {}}).image;
    ImportSettings settings = meta.import_for(platform_);
    settings.format = memory::wanted_format(image, settings, project_.settings(platform_).target);
    settings.max_size = 2048;
    settings.readable = false;
    settings.packs_tightly = meta.packing_tag.starts_with(kTight);
    // One tag splits into groups wherever a setting of the whole page differs.
    const std::string name = fmt::format(
        "packing tag {} ({}{})",
        trimmed(std::string_view(meta.packing_tag).substr(meta.packing_tag.starts_with(kTight) ? kTight.size() : 0)),
        memory::format_name(settings.format), settings.mipmaps ? ", mipmaps" : "");
    Atlas& atlas = atlases_[Guid::from_name(fmt::format("{} {} {}", name, meta.filter_mode, settings.split_alpha))];
    atlas.name = name;
    atlas.definition.imports.fill(settings);
    atlas.definition.padding = settings.mipmaps ? 8 : 2;
    atlas.definition.packables.push_back({guid, kTextureId});
  }
}

void AtlasIndex::add_members(Guid guid, Atlas& atlas) {
  const auto master = atlases_.find(atlas.definition.master.guid);
  std::set<AssetRef> members;
  for (const AssetRef packable : (master == atlases_.end() ? atlas : master->second).definition.packables) {
    const std::string* path = project_.index().path_of(packable.guid);
    if (path == nullptr) continue;
    if (is_image_file(*path)) members.insert({packable.guid, packable.id == kTextureId ? FileId::None : packable.id});
    for (const std::string& below : project_.index().assets_below(*path)) {
      if (const Guid image = is_image_file(below) ? project_.index().guid_of(below) : Guid{})
        members.insert({image, FileId::None});
    }
  }
  for (const AssetRef member : members) {
    if (member && members.contains({member.guid, FileId::None})) continue;
    atlas.members.push_back(member);
    packed_in_.emplace(member, guid);
  }
}

std::vector<AssetRef> AtlasIndex::atlases_of(AssetRef sprite) const {
  std::vector<AssetRef> included;
  std::vector<AssetRef> late_bound;
  for (const AssetRef member : {AssetRef{sprite.guid, FileId::None}, sprite}) {
    for (auto [at, end] = packed_in_.equal_range(member); at != end; ++at) {
      (atlases_.at(at->second).definition.included_in_build ? included : late_bound).push_back({at->second, kAtlasId});
    }
  }
  // An atlas that is left out of the build is one that a script loads and binds.
  if (included.empty() && !late_bound.empty()) return {late_bound.front()};
  return included;
}

std::vector<AssetRef> AtlasIndex::atlases() const {
  std::vector<AssetRef> refs;
  for (const auto& [guid, atlas] : atlases_) refs.push_back({guid, kAtlasId});
  return refs;
}

const std::vector<AssetRef>& AtlasIndex::members_of(Guid atlas) const {
  static const std::vector<AssetRef> kNone;
  const auto found = atlases_.find(atlas);
  return found == atlases_.end() ? kNone : found->second.members;
}

bool AtlasIndex::is_in_build(Guid atlas) const { return atlases_.at(atlas).definition.included_in_build; }

AssetRef AtlasIndex::find(std::string_view name_or_file) const {
  for (const auto& [guid, atlas] : atlases_) {
    if (equal_ignoring_case(atlas.name, name_or_file) || equal_ignoring_case(file_stem(atlas.name), name_or_file))
      return {guid, kAtlasId};
  }
  return {};
}

std::optional<Texture> AtlasIndex::build(Guid guid) const {
  const auto found = atlases_.find(guid);
  if (found == atlases_.end()) return std::nullopt;
  const Atlas& atlas = found->second;
  Texture texture;
  texture.id = {guid, kAtlasId};
  texture.name = atlas.name;
  texture.kind = Texture::Kind::Atlas;
  texture.import = atlas.definition.imports[static_cast<std::size_t>(platform_)];
  texture.padding = atlas.definition.padding;
  texture.variant_scale = atlas.definition.master ? atlas.definition.variant_scale : 1;
  const ProjectAssets& assets = project_.assets(platform_);
  prefetch_members(assets, atlas.members);
  for (const AssetRef member : atlas.members) {
    for (const Sprite& sprite : assets.loose_sprites(member.guid)) {
      if (!member || member == sprite.id)
        texture.members.push_back(memory::to_atlas_member(sprite, assets.texture(sprite.image)));
    }
  }
  memory::build_texture(texture, project_.settings(platform_).target);
  return texture;
}

}  // namespace drydraw::unity
