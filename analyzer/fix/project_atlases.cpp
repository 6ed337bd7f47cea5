
#include "analyzer/fix/project_atlases.h"

#include <fmt/format.h>

#include "analyzer/survey/project_users.h"
#include "analyzer/survey/survey.h"
#include "analyzer/unity/bundle_entries.h"
#include "analyzer/workspace/dependencies.h"
#include "analyzer/workspace/lint_settings.h"
#include "analyzer/workspace/sprite_packer.h"
#include "analyzer/writeback/atlas_files.h"
#include "analyzer/writeback/references.h"
#include "analyzer/xml/records.h"
#include "models/simulation/simulate.h"

namespace drydraw::fix {

namespace {

class ProjectConstraints : public atlas::AtlasConstraints {
 public:
  ProjectConstraints(const Workspace& workspace, const writeback::WriteGuard& guard)
      : workspace_(workspace),
        assets_(workspace.project().assets(workspace.device().platform)),
        guard_(guard),
        users_(workspace, workspace.device()) {}

  const atlas::AssetUsers& users() const override { return users_; }
  Budgets budgets_of(const Screen& screen) const override {
    return rule_settings(workspace_.config(), screen.file, workspace_.device()).budgets;
  }

  bool is_writable(Guid atlas_or_image) const override {
    return writable_.get(atlas_or_image, [&] {
      const std::string file = assets_.file_of(atlas_or_image);
      if (is_atlas_file(file)) return may_write(file);
      return file.empty() || !users_.uses_packing_tags() || may_write(file + ".meta");
    });
  }

  /// A script that can get hold of an atlas can ask it for any sprite by name. A variant names its master too.
  bool may_shrink(AssetRef atlas) const override {
    const std::string file = assets_.file_of(atlas.guid);
    return users_.may_grow(atlas) && is_writable(atlas.guid) &&
           (file.empty() ||
            (!contains(file, "/Resources/") && workspace_.dependencies().files_naming(atlas.guid).empty() &&
             !bundles().contains(atlas.guid)));
  }

  /// Unity cannot pack a folder except for one image.
  bool may_leave(Guid image, AssetRef atlas) const override {
    const auto* definition =
        workspace_.project().asset_file(atlas.guid).find_or_first<unity::AtlasDefinition>(kAtlasId);
    const std::string file = assets_.file_of(image);
    return definition == nullptr || std::ranges::none_of(definition->packables, [&](AssetRef packable) {
             return packable.id != kTextureId && file.starts_with(assets_.file_of(packable.guid) + '/');
           });
  }

  /// Only the instances that an old editor wrote out in full have objects that are not stripped and have a source.
  bool may_rewrite(const Screen& screen) const override {
    return may_rewrite_.get(screen.file, [&] {
      return may_write(screen.file) && std::ranges::none_of(writeback::read_links(workspace_, screen.file),
                                                            [](const writeback::ObjectLinks& object) {
                                                              return object.class_id == unity::ClassId::GameObject &&
                                                                     object.source && object.instance == FileId::None;
                                                            });
    });
  }

  bool is_name_taken(const std::string& name) const override {
    if (!users_.uses_packing_tags())
      return assets_.atlases().find(name) || workspace_.source().has(writeback::new_atlas_path(workspace_, name));
    return std::ranges::any_of(assets_.atlases().atlases(), [&](AssetRef atlas) {
      return workspace_.project().texture_meta(assets_.atlases().members_of(atlas.guid).at(0).guid).packing_tag == name;
    });
  }

 private:
  bool may_write(const std::string& file) const {
    return file.starts_with("Assets/") && !workspace_.is_excluded(file) && guard_(file).empty();
  }

  const textures::BundleEntries& bundles() const {
    return bundles_.get([&] { return unity::read_bundle_entries(assets_, workspace_.options().jobs); });
  }

  const Workspace& workspace_;
  const unity::ProjectAssets& assets_;
  const writeback::WriteGuard& guard_;
  survey::ProjectUsers users_;
  OnceMap<Guid, bool> writable_;
  OnceMap<std::string, bool> may_rewrite_;
  Once<textures::BundleEntries> bundles_;
};

void require_fit_to_wake(const Texture& atlas, const unity::ProjectAssets& assets) {
  for (const AtlasMember& member : atlas.members) {
    const Sprite& sprite = assets.sprite(member.sprite);
    if (sprite.texture != atlas.id) continue;
    const std::string image = assets.file_of(sprite.image.guid);
    if (!assets.atlases().is_in_build(atlas.id.guid))
      throw InputError(
          fmt::format("the Sprite Packer would wake {}, which is not in the build, so {} would go blank; tick its "
                      "Include in Build, or delete it",
                      atlas.name, image));
    if (const auto reason = atlas::sampling_difference(assets.texture(sprite.image).import, atlas.import, assets))
      throw InputError(fmt::format(
          "the Sprite Packer would wake {}, and {} is {}; give it the settings of that atlas, or take it out",
          atlas.name, image, *reason));
  }
}

}  // namespace

bool is_packer_off(const Workspace& workspace) {
  const SpritePacker packer = workspace.project().settings(workspace.device().platform).packer;
  return packer != SpritePacker::Unknown && packer != packer_for_new_atlases(workspace);
}

Draft with_packer_on(const Draft& draft, std::vector<std::string>& woken) {
  Draft::Changes changes;
  draft.rewrite(changes, {writeback::packer_mode_rewrite(packer_for_new_atlases(draft.workspace()))});
  const Draft awake = draft.with(changes);
  const Workspace& workspace = awake.workspace();
  const LoadedScreen project = workspace.assets_alone(workspace.device());
  const unity::ProjectAssets& assets = workspace.project().assets(project.device.platform);
  const survey::ProjectUsers users(workspace, project.device);
  AssetOverlay fitted(assets);
  for (const AssetRef id : assets.atlases().atlases()) {
    Texture atlas = assets.texture(id);
    const bool for_ui = std::ranges::any_of(
        atlas.members, [&](const AtlasMember& member) { return users.use_of(member.sprite.guid).by_ui; });
    if (for_ui && atlas.import.packs_tightly && !users.uses_packing_tags())
      fitted.edit_texture(id).import.packs_tightly = false;
    atlas.import.packs_tightly = for_ui && fitted.texture(id).import.packs_tightly;
    require_fit_to_wake(atlas, assets);
    woken.emplace_back(file_name(atlas.name));
  }
  awake.rewrite(changes, writeback::asset_rewrites(workspace, project.subject(), fitted));
  return draft.with(std::move(changes));
}

atlas::AtlasPlan plan_project_atlases(const Workspace& workspace, const atlas::AtlasPlanOptions& options,
                                      const writeback::WriteGuard& guard) {
  survey::Scope scope{workspace.screen_names()};
  std::erase_if(scope.names, is_xml_file);
  const LoadedScreen project = workspace.assets_alone(workspace.device());
  std::vector<atlas::SurveyedScreen> screens(scope.names.size());
  const auto note_sprites = [&](const survey::State& state) {
    const Screen& screen = *state.loaded.screen;
    if (!state.figures.has_ui) return;
    // The plan is made on the project's own assets, which a declared screen may have edited.
    screens[std::ranges::lower_bound(scope.names, screen.file) - scope.names.begin()] = {
        state.loaded.screen,
        screen.kind == Screen::Kind::Declared
            ? atlas::sprite_use(screen, simulation::simulate(screen, *project.assets, project.device), *project.assets,
                                project.device)
            : atlas::sprite_use(screen, state.cost, *project.assets, project.device)};
  };
  survey::take_survey(workspace, scope, workspace.device(), {.visit = note_sprites});
  std::erase_if(screens, [](const atlas::SurveyedScreen& surveyed) { return !surveyed.screen; });
  return atlas::plan_atlases(project.subject(), std::move(screens), options, ProjectConstraints(workspace, guard));
}

}  // namespace drydraw::fix
