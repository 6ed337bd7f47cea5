#include "analyzer/survey/experiments.h"

#include <iterator>

#include "analyzer/survey/project_users.h"
#include "analyzer/workspace/dependencies.h"
#include "analyzer/xml/records.h"
#include "models/base/file_names.h"
#include "models/edits/edit_kinds.h"
#include "models/sameness/sameness.h"

namespace drydraw::survey {

namespace {

/// Copies of sprites belong to the one screen, but they still grow an atlas that others may use.
std::vector<ScreenChange> changes_elsewhere(const Workspace& workspace, const LoadedScreen& loaded,
                                            const Edits& asset_edits) {
  const auto with_edited_assets = [&](const LoadedScreen& screen) {
    LoadedScreen assets = screen;
    assets.screen = std::make_shared<Screen>();
    assets = assets.edited(asset_edits);
    assets.screen = screen.screen;
    return assets;
  };
  Experiment experiment(loaded.subject());
  experiment.apply(asset_edits);
  std::set<Guid> changed;
  for (const auto& [id, texture] : experiment.assets.edited_textures()) changed.insert(id.guid);
  for (const auto& [id, sprite] : experiment.assets.edited_sprites()) changed.insert(id.guid);
  AffectedScreens users = workspace.dependencies().users_of(changed);
  std::erase_if(users, [&](const auto& user) { return user.first == loaded.screen->file || is_xml_file(user.first); });
  const LoadedScreen project = with_edited_assets(workspace.assets_alone(loaded.device));
  const auto states = [&](const LoadedScreen& user) {
    // A declared screen may have changed its assets itself.
    if (user.screen->kind == Screen::Kind::Declared) return std::vector{with_edited_assets(user)};
    return std::vector<LoadedScreen>{{user.screen, project.assets, user.files, user.device}};
  };
  std::vector<ScreenChange> changes;
  for (auto& [name, user] : take_survey(workspace, {names_of(users)}, loaded.device, {.states = states}).files) {
    ScreenChange change{std::move(user.figures), std::move(user.states.front())};
    if (figures_differ(change)) changes.push_back(std::move(change));
  }
  return changes;
}

}  // namespace

TriedEdits try_edits(const Workspace& workspace, const LoadedScreen& loaded, const Edits& edits, const Wants& wants) {
  return {survey_state(workspace, loaded, wants), survey_state(workspace, loaded.edited(edits), wants)};
}

std::optional<std::string> unmeant_change(const Workspace& workspace, const TriedEdits& tried, const Edits& edits) {
  const LoadedScreen& loaded = tried.before.loaded;
  const ProjectUsers users(workspace, loaded.device);
  if (!is_xml_file(loaded.screen->file)) {
    if (std::optional<std::string> spoiled = sameness::spoiled_texture(loaded.subject(), edits, users)) return spoiled;
  }
  if (!all_have_trait(edits, EditTrait::KeepsLook) || all_have_trait(edits, EditTrait::ChangesAssets) ||
      !tried.before.figures.has_ui)
    return std::nullopt;
  return sameness::noticeable_change({tried.before.simulated(), loaded.device},
                                     {tried.after.simulated(), loaded.device});
}

whatif::Comparison compare_edits(const Workspace& workspace, const TriedEdits& tried, const Edits& edits) {
  const LoadedScreen& loaded = tried.before.loaded;
  whatif::Comparison comparison{{tried.before.figures, tried.after.figures}, {}, loaded.device, edits};
  whatif::compare_calls(tried.before.simulated(), tried.after.simulated(), comparison);
  Edits asset_edits;
  std::ranges::copy_if(edits, std::back_inserter(asset_edits),
                       [](const Edit& edit) { return has_trait(edit, EditTrait::ChangesAssets); });
  // An XML file has assets of its own.
  if (!asset_edits.empty() && !is_xml_file(loaded.screen->file))
    comparison.others = changes_elsewhere(workspace, loaded, asset_edits);
  return comparison;
}

}  // namespace drydraw::survey
