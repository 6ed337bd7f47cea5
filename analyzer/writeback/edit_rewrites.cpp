#include "analyzer/writeback/edit_rewrites.h"

#include <fmt/core.h>

#include <set>

#include "analyzer/unity/project.h"
#include "analyzer/unity/project_assets.h"
#include "analyzer/unity/project_files.h"
#include "analyzer/writeback/atlas_files.h"
#include "analyzer/writeback/import_rewrite.h"
#include "analyzer/writeback/screen_rewrite.h"
#include "models/edits/edit_kinds.h"
#include "models/ui/spelling.h"

namespace drydraw {

namespace {

class AssetDiffer {
 public:
  AssetDiffer(const Workspace& workspace, const Subject& before, const AssetOverlay& after)
      : workspace_(workspace), before_(before), after_(after) {}

  Rewrites rewrites() {
    for (const auto& [id, texture] : after_.edited_textures())
      texture.kind == Texture::Kind::Atlas ? compare_atlas(texture) : compare_image(texture);
    return std::move(rewrites_);
  }

 private:
  void add(const Rewrites& more) { rewrites_.insert(rewrites_.end(), more.begin(), more.end()); }

  void add_import(const std::string& path, const ImportSettings& old, const Texture& texture,
                  std::string (*rewrite)(const std::string&, const ImportChange&)) {
    const ImportChange change{old, texture.import, before_.device.platform};
    if (change.changes_anything())
      rewrites_.push_back({path, texture.id.guid, [change, rewrite](const std::optional<std::string>& text) {
                             return rewrite(text.value_or(""), change);
                           }});
  }

  void compare_image(const Texture& image) {
    add_import(after_.file_of(image.id.guid) + ".meta", before_.assets.texture(image.id).import, image,
               rewrite_image_meta);
  }

  /// Whole images where all their sprites join, since that also packs the sprites they get later.
  std::vector<AssetRef> new_packables(const Texture& atlas) const {
    std::map<Guid, std::vector<AssetRef>> by_image;
    for (const AtlasMember& member : atlas.members) {
      const Sprite& sprite = before_.assets.sprite(member.sprite);
      if (sprite.texture == atlas.id || std::ranges::find(sprite.rival_atlases, atlas.id) != sprite.rival_atlases.end())
        continue;
      if (sprite.packed())
        throw InputError(fmt::format("{} is packed in {} already; take it out there first", sprite.name,
                                     before_.assets.texture(sprite.texture).name));
      by_image[member.sprite.guid].push_back(member.sprite);
    }
    std::vector<AssetRef> packables;
    for (auto& [guid, sprites] : by_image) {
      if (sprites.size() == before_.files.sprites(after_.file_of(guid)).size()) sprites = {{guid, kTextureId}};
      packables.insert(packables.end(), sprites.begin(), sprites.end());
    }
    return packables;
  }

  void compare_atlas(const Texture& atlas) {
    const Texture& old = before_.assets.texture(atlas.id);
    const std::vector<AssetRef> packables = new_packables(atlas);
    if (old.missing && packer_for_new_atlases(workspace_) == SpritePacker::Tags)
      return add(packing_tag_rewrites(workspace_, atlas.name, packables));
    const std::string path = old.missing ? new_atlas_path(workspace_, atlas.name) : after_.file_of(atlas.id.guid);
    if (path.empty()) throw InputError(atlas.name + " has no file; its settings are those of its images");
    if (old.missing) add(new_atlas_rewrites(workspace_, path, atlas.id.guid));
    if (!packables.empty()) rewrites_.push_back(add_packables(path, packables));
    const bool in_meta = old.missing
                             ? new_atlas_settings_in_meta(workspace_)
                             : contains(workspace_.source().read(path + ".meta").value_or(""), "packingSettings");
    add_import(in_meta ? path + ".meta" : path, old.missing ? ImportSettings{} : old.import, atlas,
               rewrite_atlas_settings);
  }

  const Workspace& workspace_;
  const Subject& before_;
  const AssetOverlay& after_;
  Rewrites rewrites_;
};

}  // namespace

LoadedScreen assets_alone(const Workspace& workspace) {
  const ProjectAssets& assets = workspace.project().assets(workspace.device().platform);
  return {std::make_shared<Screen>(),
          {std::shared_ptr<void>(), &assets},
          std::make_shared<ProjectFiles>(assets),
          workspace.device()};
}

Rewrites edit_rewrites(const Workspace& workspace, const Subject& subject, const Edits& edits) {
  const std::string extension = extension_of(subject.screen.file);
  if (extension == ".xml") throw InputError("an XML hierarchy is only an export; apply the edits to its prefab");
  bool changes_screen = false;
  for (const Edit& edit : edits) {
    if (edit.get<bool>("copy").value_or(false))
      throw InputError("images are not duplicated; copy the file in Unity, and pack the copy");
    if (edit.kind == "fill" || edit.kind == "virtualise" || edit.kind == "moving")
      throw InputError(fmt::format("'{}' stands for what a script does, and cannot be written", edit.kind));
    changes_screen = changes_screen || !find_edit_kind(edit.kind)->changes_assets;
  }
  if (changes_screen && subject.screen.kind == Screen::Kind::Declared)
    throw InputError("a declared screen has no file; apply the edits to one of its prefabs");
  Experiment experiment(subject);
  experiment.apply(edits);
  Rewrites rewrites = changes_screen ? screen_rewrites(subject.screen, experiment.screen, experiment.assets,
                                                       workspace.project().index())
                                     : Rewrites{};
  std::ranges::move(AssetDiffer(workspace, subject, experiment.assets).rewrites(), std::back_inserter(rewrites));
  for (const Rewrite& rewrite : rewrites) {
    if (rewrite.path.starts_with("Library/") || rewrite.path.starts_with(".."))
      throw InputError(rewrite.path + " belongs to a package outside the project's own files");
    if (workspace.is_excluded(rewrite.path))
      throw InputError(rewrite.path + " is excluded in " + std::string(kConfigFile));
  }
  return rewrites;
}

}  // namespace drydraw
