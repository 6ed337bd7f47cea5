#include "analyzer/writeback/apply_edits.h"

#include <fmt/core.h>

#include "analyzer/unity/project.h"
#include "analyzer/writeback/atlas_files.h"
#include "analyzer/writeback/edit_rewrites.h"
#include "models/simulate.h"
#include "models/ui/spelling.h"

namespace drydraw {

namespace {

/// Says what is wrong with one screen's new figures; empty when nothing is.
using FigureCheck = std::function<std::string(const Figures& before, const Figures& after)>;

/// A guess that rises while both bounds stay is only another order of ties.
std::string unannounced_rise(const Figures& before, const Figures& after, bool announced) {
  const Range old = before.draw_calls;
  const Range now = after.draw_calls;
  return announced || now.guess <= old.guess || (now.min <= old.min && now.max <= old.max)
             ? ""
             : fmt::format("{} would go from {} to {} draw calls", before.file, old.guess, now.guess);
}

FixOutcome checked_outcome(const Draft& draft, const Subject& subject, const Edits& edits, const WriteGuard& guard,
                           const FigureCheck& check) {
  const Workspace& workspace = draft.workspace();
  const Rewrites rewrites = edit_rewrites(workspace, subject, edits);
  Draft::Changes changes;
  if (!draft.rewrite(changes, rewrites)) return {};
  for (const auto& [path, change] : changes) {
    if (const std::string reason = guard(path); !reason.empty()) throw InputError(reason);
  }
  const Draft trial = draft.with(std::move(changes));
  ScreenStates before = survey_screens(workspace, workspace.screen_names());
  const std::vector<std::string> names = affected_screens(before, rewrites);
  const ScreenStates after = survey_screens(trial.workspace(), names);
  for (const std::string& name : names) {
    std::string fault = find_damage(before.at(name), after.contains(name) ? &after.at(name) : nullptr);
    if (fault.empty()) fault = check(before.at(name).figures, after.at(name).figures);
    if (!fault.empty()) throw InputError(fault);
  }
  FixOutcome outcome{.changes = trial.file_changes()};
  compare_surveys(before, after, subject.screen.file.empty() ? names : std::vector{subject.screen.file}, outcome);
  return outcome;
}

template <class Plan>
FixOutcome or_refuse(const Plan& plan) {
  try {
    return plan();
  } catch (const InputError& error) {
    throw UsageError(fmt::format("nothing was written: {}", error.what()));
  }
}

}  // namespace

FixOutcome plan_experiment(const Draft& draft, const std::string& screen, const Edits& edits, const WriteGuard& guard) {
  return or_refuse([&] {
    const LoadedScreen loaded = draft.workspace().load(screen);
    Experiment experiment(loaded.subject());
    experiment.apply(edits);
    const Figures promised =
        summarize(experiment.screen, simulate(experiment.screen, experiment.assets, loaded.device));
    const bool rises =
        promised.draw_calls.guess > simulate(*loaded.screen, *loaded.assets, loaded.device).drawing.draw_calls().guess;
    return checked_outcome(draft, loaded.subject(), edits, guard, [&](const Figures& before, const Figures& after) {
      if (before.file != screen) return unannounced_rise(before, after, rises);
      const bool as_promised = unannounced_rise(promised, after, false).empty() &&
                               after.game_objects == promised.game_objects && after.vertices == promised.vertices &&
                               after.known_texture_bytes <= promised.known_texture_bytes;
      return as_promised
                 ? ""
                 : fmt::format("read again, {} would have {} and {} of textures, not {} and {}, or other meshes",
                               screen, counted(after.draw_calls.guess, "draw call"), to_text(after.known_texture_bytes),
                               promised.draw_calls.guess, to_text(promised.known_texture_bytes));
    });
  });
}

FixOutcome plan_atlas_files(const Draft& draft, const AtlasPlan& plan, const WriteGuard& guard) {
  return or_refuse([&] {
    const LoadedScreen assets = assets_alone(draft.workspace());
    FixOutcome outcome =
        checked_outcome(draft, assets.subject(), plan.edits(), guard, [&](const Figures& before, const Figures& after) {
          if (after.known_texture_bytes > before.known_texture_bytes + plan.allowance)
            return fmt::format("{} would grow from {} to {}", before.file, to_text(before.known_texture_bytes),
                               to_text(after.known_texture_bytes));
          const auto planned = std::ranges::find(plan.screens, before.file, &ScreenTradeOff::screen);
          return unannounced_rise(before, after,
                                  planned != plan.screens.end() && planned->draw_calls_after >= after.draw_calls.guess);
        });
    const bool saves = std::ranges::any_of(
        outcome.screens, [](const ScreenTradeOff& row) { return row.draw_calls_after < row.draw_calls_before; });
    if (!saves && !outcome.changes.empty()) throw InputError("read again, the atlases would save no draw call");
    return outcome;
  });
}

AtlasPlan plan_project_atlases(const Workspace& workspace, AtlasPlanOptions options) {
  std::vector<std::string> names = workspace.screen_names();
  std::erase_if(names, [](const std::string& name) { return extension_of(name) == ".xml"; });
  std::vector<std::shared_ptr<const Screen>> loaded(names.size());
  workspace.for_each_screen(names, workspace.device(), [&](std::size_t index, const LoadedScreen& one) {
    loaded[index] = one.screen->holds_ui() ? one.screen : nullptr;
  });
  std::vector<const Screen*> screens;
  for (const auto& screen : loaded) {
    if (screen) screens.push_back(screen.get());
  }
  const LoadedScreen project = assets_alone(workspace);
  const bool tags = options.split_by_format = packer_for_new_atlases(workspace) == SpritePacker::Tags;
  options.can_extend = [&](AssetRef atlas) {
    const std::string file = project.assets->file_of(atlas.guid);
    return file.starts_with("Assets/") && !workspace.is_excluded(file) &&
           !contains(workspace.source().read(file).value_or(""), "m_IsVariant: 1");
  };
  options.objection = [&](AssetRef image) -> std::string {
    const TextureMeta& meta = workspace.project().texture_meta(image.guid);
    const std::string file = project.assets->file_of(image.guid);
    if (workspace.is_excluded(file)) return "excluded";
    if (meta.filter_mode == 0) return "point filtered, unlike an atlas";
    if (tags && contains(file, "/Resources/")) return "in Resources, where packing tags do nothing";
    if (tags && (meta.import_for(workspace.device().platform).mipmaps || meta.filter_mode != 1))
      return "mipmapped or trilinear, which a packing tag keeps apart";
    return {};
  };
  return plan_atlases(project.subject(), screens, options);
}

}  // namespace drydraw
