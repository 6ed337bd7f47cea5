#include "models/rules/trial.h"

#include "models/edits/edit_kinds.h"
#include "models/memory/footprint.h"
#include "models/simulation/simulate.h"

namespace drydraw::rules {

std::optional<Figures> figures_after_reimport(const Subject& subject, const Figures& before, const Edits& edits) {
  const auto reimports_image = [&](const Edit& edit) {
    return has_trait(edit, EditTrait::Reimports) &&
           subject.assets.texture(subject.files.texture(edit.text("file"))).kind == Texture::Kind::Image;
  };
  if (!std::ranges::all_of(edits, reimports_image)) return std::nullopt;
  const Screen nothing;
  Experiment experiment({nothing, subject.assets, subject.files, subject.device});
  experiment.apply(edits);
  Figures after = before;
  Amount& bytes = after.amounts[Metric::TextureBytes];
  for (const auto& [id, texture] : experiment.assets.edited_textures()) {
    // An atlas that is repacked, or a size that is unknown, is for the whole simulation to account for.
    if (texture.kind != Texture::Kind::Image) return std::nullopt;
    const auto share = std::ranges::find(after.textures, id, &TextureShare::id);
    if (share == after.textures.end()) continue;
    const std::optional<Footprint> footprint = memory::footprint_of(texture, subject.device);
    if (!share->resident || !footprint) return std::nullopt;
    bytes = Amount::of(bytes.guess + (footprint->resident - *share->resident).count, bytes.complete());
    share->resident = footprint->resident;
  }
  return after;
}

Figures figures_after(const Subject& subject, const Figures& before, const Edits& edits) {
  if (std::optional<Figures> after = figures_after_reimport(subject, before, edits)) return std::move(*after);
  Experiment experiment(subject);
  experiment.apply(edits);
  return figures_of(experiment.screen, simulation::simulate(experiment.screen, experiment.assets, subject.device));
}

}  // namespace drydraw::rules
