#include "analyzer/survey/experiments.h"

#include "models/base/file_names.h"
#include "models/edits/edit_kinds.h"
#include "models/simulation/simulate.h"

namespace drydraw {

namespace {

/// Copies of sprites belong to the one screen, but they still grow an atlas that others may use.
std::optional<ScreenChange> try_elsewhere(const LoadedScreen& other, const Edits& asset_edits,
                                          const AssetOverlay& changed) {
  const Screen& screen = *other.screen;
  if (!screen.holds_ui()) return std::nullopt;
  const Cost cost = simulate(screen, *other.assets, other.device);
  const auto is_changed = [&](const HoldStep& step) {
    return step.asset != nullptr && (changed.edited_sprites().contains(step.asset->id) ||
                                     std::ranges::any_of(step.asset->textures, [&](AssetRef ref) {
                                       return changed.edited_textures().contains(ref);
                                     }));
  };
  if (std::ranges::none_of(cost.memory.steps, is_changed)) return std::nullopt;
  const Screen nothing;
  Experiment experiment({nothing, *other.assets, *other.files, other.device});
  experiment.apply(asset_edits);
  ScreenChange change{summarize(screen, cost), summarize(screen, simulate(screen, experiment.assets, other.device))};
  return figures_differ(change) ? std::optional(std::move(change)) : std::nullopt;
}

}  // namespace

Comparison run_experiment(const Workspace& workspace, const LoadedScreen& loaded, const Edits& edits) {
  Experiment experiment(loaded.subject());
  experiment.apply(edits);
  Comparison comparison = compare(loaded.subject(), experiment.subject());
  comparison.edits = edits;
  Edits asset_edits;
  std::ranges::copy_if(edits, std::back_inserter(asset_edits),
                       [](const Edit& edit) { return find_edit_kind(edit.kind)->changes_assets; });
  // An XML file has assets of its own.
  if (asset_edits.empty() || is_xml_file(loaded.screen->file)) return comparison;

  std::vector<std::string> names = workspace.screen_names();
  std::erase(names, loaded.screen->file);
  std::vector<std::optional<ScreenChange>> changes(names.size());
  workspace.for_each_screen(names, loaded.device, [&](std::size_t index, const LoadedScreen& other) {
    changes[index] = try_elsewhere(other, asset_edits, experiment.assets);
  });
  for (std::optional<ScreenChange>& change : changes) {
    if (change) comparison.others.push_back(std::move(*change));
  }
  return comparison;
}

}  // namespace drydraw
