#include "analyzer/survey/project_users.h"

#include "analyzer/survey/pixel_readers.h"
#include "analyzer/unity/project_assets.h"
#include "analyzer/workspace/dependencies.h"
#include "analyzer/workspace/sprite_packer.h"
#include "models/atlas/packable.h"

namespace drydraw::survey {

namespace {

constexpr std::size_t kLargeIconSet = 50;

}  // namespace

const unity::ProjectAssets& ProjectUsers::assets() const { return workspace_.project().assets(device_.platform); }

atlas::AssetUse ProjectUsers::use_in_screen(const std::string& name, Guid asset) const {
  const atlas::AssetUses& uses = screens_.get(name, [&] {
    try {
      const LoadedScreen loaded = workspace_.load(name, device_);
      return atlas::uses_in(*loaded.screen, *loaded.assets);
    } catch (const std::runtime_error&) {
      return atlas::AssetUses{};  // A survey of that file says why it cannot be read.
    }
  });
  const auto found = uses.find(asset);
  return found == uses.end() ? atlas::AssetUse{} : found->second;
}

/// An instance can change how its prefab shows an asset without naming the asset, so the search goes on through every
/// file that turns out to have it. Excluded files count too, since the game still loads them.
atlas::AssetUse ProjectUsers::use_by_components(Guid asset) const {
  atlas::AssetUse use;
  std::set<std::string> seen;
  for (std::vector<Guid> named{asset}; !named.empty();) {
    const Guid next = named.back();
    named.pop_back();
    for (const std::string& file : workspace_.dependencies().files_naming(next)) {
      if (!(is_prefab(file) || is_scene(file)) || !seen.insert(file).second) continue;
      const atlas::AssetUse here = use_in_screen(file, asset);
      use.add(here);
      if (here.by_ui && is_prefab(file)) named.push_back(workspace_.project().index().guid_of(file));
    }
  }
  for (const config::DeclaredScreen& declared : workspace_.config().screens)
    use.add(use_in_screen(declared.name, asset));
  return use;
}

bool ProjectUsers::is_font_or_ngui_atlas(const std::string& file) const {
  if (is_scene(file)) return false;
  const unity::AssetFile& objects = workspace_.project().asset_file(workspace_.project().index().guid_of(file));
  return objects.find_or_first<Font>(FileId::None) != nullptr ||
         objects.find_or_first<NguiAtlas>(FileId::None) != nullptr;
}

atlas::AssetUse ProjectUsers::use_by_asset_file(const std::string& file, Guid asset) const {
  const Guid guid = workspace_.project().index().guid_of(file);
  if (has_extension(file, {".mat"})) {
    // A material that no UI holds is for the scene, whether a model, a script or nothing names it.
    const atlas::AssetUse material = use_by_components(guid);
    const bool for_ui =
        material.by_ui || std::ranges::any_of(workspace_.dependencies().files_naming(guid),
                                              [&](const std::string& user) { return is_font_or_ngui_atlas(user); });
    return {.by_ui = for_ui, .by_renderer = material.by_renderer || !for_ui, .unpackable = atlas::kUsedWhole};
  }
  if (is_font_or_ngui_atlas(file)) return {.by_ui = true, .unpackable = atlas::kUsedWhole};
  const auto holds_whole = [&](const auto& entry) {
    return std::holds_alternative<std::monostate>(entry.second.content) &&
           std::ranges::count(entry.second.references, AssetRef{asset, kTextureId}) > 0;
  };
  const bool whole = std::ranges::any_of(workspace_.project().asset_file(guid).objects, holds_whole);
  return {.by_script = true, .whole_by_script = whole, .unpackable = whole ? atlas::kUsedWhole : ""};
}

atlas::AssetUse ProjectUsers::use_of(Guid asset) const {
  return uses_.get(asset, [&] {
    atlas::AssetUse use = use_by_components(asset);
    for (const std::string& file : workspace_.dependencies().files_naming(asset)) {
      if (!is_prefab(file) && !is_scene(file) && !is_atlas_file(file)) use.add(use_by_asset_file(file, asset));
    }
    return use;
  });
}

bool ProjectUsers::uses_packing_tags() const {
  return tags_.get([&] { return packer_for_new_atlases(workspace_) == SpritePacker::Tags; });
}

bool ProjectUsers::has_plain_sampling(Guid image) const {
  const unity::TextureMeta& meta = workspace_.project().texture_meta(image);
  return !meta.import_for(device_.platform).mipmaps && meta.filter_mode == 1;
}

std::optional<std::string_view> ProjectUsers::objection_by_settings(Guid image) const {
  const std::string file = assets().file_of(image);
  if (workspace_.is_excluded(file)) return "excluded";

  if (!uses_packing_tags()) return std::nullopt;
  if (contains(file, "/Resources/")) return "in Resources, where packing tags do nothing";
  if (!has_plain_sampling(image)) return "mipmapped or trilinear, which a packing tag keeps apart";
  return std::nullopt;
}

const ProjectUsers::ImagesBySize& ProjectUsers::images_in(const std::string& folder) const {
  return folders_.get(folder, [&] {
    const unity::GuidIndex& index = workspace_.project().index();
    std::vector<Guid> images;
    for (const std::string& file : index.assets_below(folder)) {
      if (is_image_file(file) && folder_of(file) == folder) images.push_back(index.guid_of(file));
    }
    ImagesBySize by_size;
    if (images.size() < kLargeIconSet) return by_size;
    for (const Guid image : images) {
      if (!workspace_.project().texture_meta(image).makes_sprites) continue;
      if (const std::optional<SourceImage>& source = assets().texture({image, kTextureId}).source)
        by_size[source->size].push_back(image);
    }
    return by_size;
  });
}

bool ProjectUsers::is_of_icon_set(const Texture& image) const {
  constexpr int kFewUsed = 4;
  const ImagesBySize& images = images_in(std::string(folder_of(assets().file_of(image.id.guid))));
  const auto alike = images.find(image.source->size);
  if (alike == images.end() || alike->second.size() < kLargeIconSet) return false;
  return icon_sets_.get(&alike->second, [&] {
    return std::ranges::count_if(alike->second, [&](Guid icon) { return use_of(icon).by_ui; }) * kFewUsed <=
           std::ssize(alike->second);
  });
}

/// An asset with no bundle of its own goes into that of each file which leads to it.
const std::set<std::string>& ProjectUsers::bundles_of(Guid asset) const {
  return bundles_.get(asset, [&] {
    const std::string own = bundle_names_.of(assets().file_of(asset));
    std::set<std::string> bundles;
    std::set<std::string> seen;
    if (!own.empty()) return std::set{own};
    for (std::vector<Guid> named{asset}; !named.empty();) {
      const std::vector<std::string> files = workspace_.dependencies().files_naming(named.back());
      named.pop_back();
      for (const std::string& file : files) {
        if (is_atlas_file(file) || !seen.insert(file).second) continue;
        const std::string bundle = bundle_names_.of(file);
        if (!bundle.empty() || is_scene(file) || contains(file, "/Resources/")) bundles.insert(bundle);
        // A nested prefab is flattened into what holds it, whatever its own bundle.
        if (bundle.empty() || is_prefab(file)) named.push_back(workspace_.project().index().guid_of(file));
      }
    }
    return bundles;
  });
}

std::optional<std::string> ProjectUsers::bundle_of(const Texture& texture) const {
  std::set<std::string> bundles = bundles_of(texture.id.guid);
  if (bundle_names_.of(assets().file_of(texture.id.guid)).empty()) {
    for (const AtlasMember& member : texture.members) bundles.merge(std::set(bundles_of(member.sprite.guid)));
  }
  return bundles.size() > 1 ? std::nullopt : std::optional(bundles.empty() ? "" : *bundles.begin());
}

/// A script that is on some object reaches the textures of the screens that have that object. Any other script is
/// called or added by code, and may be handed anything.
std::string ProjectUsers::pixel_reader_of(const Texture& texture) const {
  const Dependencies& dependencies = workspace_.dependencies();
  std::set<Guid> pictures{texture.id.guid};
  for (const AtlasMember& member : texture.members) pictures.insert(member.sprite.guid);
  for (const std::string& script : pixel_readers_.get([&] { return find_pixel_readers(workspace_); })) {
    const AffectedScreens with_script = dependencies.users_of(std::vector{script});
    if (with_script.empty() || std::ranges::any_of(dependencies.users_of(pictures),
                                                   [&](const auto& user) { return with_script.contains(user.first); }))
      return std::string(file_name(script));
  }
  return {};
}

bool ProjectUsers::may_grow(AssetRef atlas) const {
  return may_grow_.get(atlas, [&] {
    const std::string file = assets().file_of(atlas.guid);
    const std::vector<AssetRef>& members = assets().atlases().members_of(atlas.guid);
    if (atlas::sampling_difference({}, assets().texture(atlas).import, assets()) || !bundle_of(assets().texture(atlas)))
      return false;
    if (file.empty()) return members.empty() || has_plain_sampling(members.front().guid);
    const std::string text =
        workspace_.source().read(file).value_or("") + workspace_.source().read(file + ".meta").value_or("");
    return file.starts_with("Assets/") && !workspace_.is_excluded(file) && !contains(text, "m_IsVariant: 1") &&
           !contains(text, "bindAsDefault: 0");
  });
}

}  // namespace drydraw::survey
