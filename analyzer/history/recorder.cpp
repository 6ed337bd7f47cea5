#include "analyzer/history/recorder.h"

#include <set>

#include "analyzer/changes/changed_project.h"
#include "analyzer/config/settings_digest.h"
#include "analyzer/unity/project.h"
#include "models/memory/formats.h"
#include "models/raster/overdraw.h"
#include "models/simulation/simulate.h"

namespace drydraw {

namespace {

ScreenRecord screen_record(const Figures& figures) {
  ScreenRecord record{.key = figures.guid ? figures.guid.text() : figures.file,
                      .file = figures.file,
                      .kind = figures.kind,
                      .draw_calls = figures.draw_calls,
                      .vertices = figures.vertices,
                      .game_objects = figures.game_objects,
                      .known_texture_bytes = figures.known_texture_bytes,
                      .textures_complete = figures.textures_complete,
                      .rebuild_vertices = figures.rebuild_vertices,
                      .unknowns = static_cast<int>(figures.unknown.size()),
                      .parts = figures.parts};
  for (const TextureShare& share : figures.textures) record.textures.push_back(share.id);
  std::ranges::sort(record.textures);
  return record;
}

SnapshotTexture texture_record(const HeldTexture& held) {
  SnapshotTexture record{held.texture->id, held.texture->name};
  if (!held.footprint || held.texture->surfaces.empty()) return record;
  record.format = format_name(held.texture->surfaces.front().format);
  record.size = held.texture->surfaces.front().size;
  record.resident = held.footprint->resident;
  return record;
}

}  // namespace

std::vector<Snapshot> Recorder::take_working_tree() { return update(configured_, configured_.screen_names()); }

std::vector<Snapshot> Recorder::take(std::shared_ptr<const GitSource> files) {
  auto workspace = std::make_unique<Workspace>(with_config_of(*files, configured_.source()), configured_.options());
  std::vector<std::string> names;
  if (!workspace_) {
    names = workspace->screen_names();
  } else if (const std::vector<std::string> changed = files->changed_since(*files_); !changed.empty()) {
    for (const auto& [name, origin] : Dependencies(*workspace).affected_since(*workspace_, changed))
      names.push_back(name);
    for (auto& [device, measurements] : measurements_) {
      for (const std::string& file : changed) measurements.erase(file);
    }
  }
  workspace_ = std::move(workspace);
  files_ = std::move(files);
  return update(*workspace_, names);
}

std::vector<Snapshot> Recorder::update(const Workspace& workspace, const std::vector<std::string>& names) {
  std::vector<Snapshot> snapshots;
  for (const Device& device : workspace.devices()) {
    std::vector<Measured> measured(names.size());
    parallel_for(names.size(), workspace.options().jobs,
                 [&](std::size_t index) { measured[index] = measure(workspace, names[index], device); });
    Measurements& measurements = measurements_[device.name];
    for (std::size_t index = 0; index < names.size(); ++index) measurements[names[index]] = std::move(measured[index]);
    screens_simulated_ += names.size();
    snapshots.push_back(assemble(measurements, device));
  }
  return snapshots;
}

Recorder::Measured Recorder::measure(const Workspace& workspace, const std::string& name, const Device& device) {
  try {
    const LoadedScreen loaded = workspace.load(name, device);
    const bool has_ui = loaded.screen->holds_ui();
    if (!has_ui && loaded.screen->kind != Screen::Kind::Scene) return {true};
    const Cost cost = has_ui ? simulate(*loaded.screen, *loaded.assets, loaded.device, {.keep_quads = true}) : Cost{};
    Measured measured{true, screen_record(summarize(*loaded.screen, cost))};
    measured.screen->has_ui = has_ui;
    if (has_ui) measured.screen->overdraw = measure_overdraw(cost).known_screens();
    std::ranges::transform(cost.memory.textures, std::back_inserter(measured.textures), texture_record);
    return measured;
  } catch (const InputError& error) {
    workspace.project().problems().add(name, error);
  } catch (const UsageError& error) {
    // Today's declaration need not fit an old commit's files.
    workspace.project().problems().add({name, 0, error.what()});
  }
  return {};
}

Snapshot Recorder::assemble(const Measurements& measurements, const Device& device) const {
  Snapshot snapshot{.device = device.name,
                    .tool_version = DRYDRAW_VERSION,
                    .configuration = settings_digest(configured_.source().read(std::string(kConfigFile)).value_or(""),
                                                     device.resolution)};
  std::set<std::string> parts;
  std::map<AssetRef, SnapshotTexture> textures;
  for (const auto& [name, measured] : measurements) {
    snapshot.unreadable_screens += measured.readable ? 0 : 1;
    if (!measured.screen) continue;
    snapshot.screens.push_back(*measured.screen);
    for (const Guid part : measured.screen->parts) parts.insert(part.text());
    for (const SnapshotTexture& texture : measured.textures) {
      // A dynamic font's texture has another size in each screen.
      SnapshotTexture& kept = textures.try_emplace(texture.id, texture).first->second;
      if (texture.resident > kept.resident) kept = texture;
    }
  }
  for (ScreenRecord& screen : snapshot.screens) screen.is_part = parts.contains(screen.key);
  for (auto& [id, texture] : textures) snapshot.textures.push_back(std::move(texture));
  return snapshot;
}

}  // namespace drydraw
