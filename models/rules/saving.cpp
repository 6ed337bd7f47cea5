#include "models/rules/saving.h"

#include "models/memory/footprint.h"
#include "models/simulation/simulate.h"

namespace drydraw {

namespace {

// Our own exchange rates for one draw call. No published figure relates these costs.
constexpr double kBytesPerCall = 512 * 1024;
constexpr double kRebuiltVerticesPerCall = 100;
constexpr double kVerticesPerCall = 2000;

/// Nothing when a size is unknown or an atlas is repacked, which the whole simulation must account for.
std::optional<Saving> measure_reimport(const Subject& subject, const Memory& before, const Edits& edits) {
  const Screen nothing;
  Experiment experiment({nothing, subject.assets, subject.files, subject.device});
  experiment.apply(edits);
  const std::map<AssetRef, Texture>& textures = experiment.assets.edited_textures();
  if (std::ranges::any_of(textures, [](const auto& entry) { return entry.second.kind != Texture::Kind::Image; }))
    return std::nullopt;
  Saving saving;
  for (const HeldTexture& held : before.textures) {
    const auto edited = textures.find(held.texture->id);
    if (edited == textures.end()) continue;
    const std::optional<Footprint> after = footprint_of(edited->second, subject.device);
    if (!held.footprint || !after) return std::nullopt;
    saving.known_texture_bytes += held.footprint->resident - after->resident;
  }
  if (before.complete) saving.texture_bytes = saving.known_texture_bytes;
  return saving;
}

}  // namespace

Saving saving_between(const Cost& before, const Cost& after) {
  Saving saving;
  saving.draw_calls = before.drawing.draw_calls().guess - after.drawing.draw_calls().guess;
  saving.known_texture_bytes = before.memory.known - after.memory.known;
  if (before.memory.complete && after.memory.complete) saving.texture_bytes = saving.known_texture_bytes;
  saving.vertices = before.drawing.vertices() - after.drawing.vertices();
  saving.rebuild_vertices = before.rebuild.vertices - after.rebuild.vertices;
  return saving;
}

bool only_reimports(const Subject& subject, const Edits& edits) {
  return std::ranges::all_of(edits, [&](const Edit& edit) {
    return edit.kind == "texture" &&
           subject.assets.texture(subject.files.texture(edit.text("file"))).kind == Texture::Kind::Image;
  });
}

Saving measure_saving(const Subject& subject, const Cost& before, const Edits& edits) {
  if (only_reimports(subject, edits)) {
    if (const std::optional<Saving> saving = measure_reimport(subject, before.memory, edits)) return *saving;
  }
  Experiment experiment(subject);
  experiment.apply(edits);
  return saving_between(before, simulate(experiment.screen, experiment.assets, subject.device));
}

double worth(const Saving& saving) {
  return saving.draw_calls + static_cast<double>(saving.known_texture_bytes.count) / kBytesPerCall +
         static_cast<double>(saving.rebuild_vertices) / kRebuiltVerticesPerCall +
         static_cast<double>(saving.vertices) / kVerticesPerCall;
}

}  // namespace drydraw
