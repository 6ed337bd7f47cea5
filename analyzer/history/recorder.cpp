#include "analyzer/history/recorder.h"

#include <fmt/format.h>

#include <iterator>

#include "analyzer/changes/changed_project.h"
#include "analyzer/config/settings_digest.h"
#include "analyzer/unity/project.h"
#include "models/base/hash.h"
#include "models/memory/formats.h"

namespace drydraw::history {

namespace {

SnapshotTexture texture_record(const HeldTexture& held) {
  SnapshotTexture record{held.texture->id, held.texture->name};
  if (!held.footprint || held.texture->surfaces.empty()) return record;
  record.format = memory::format_name(held.texture->surfaces.front().format);
  record.size = held.texture->surfaces.front().size;
  record.resident = held.footprint->resident;
  return record;
}

}  // namespace

void SnapshotBuilder::add(const survey::State& state) {
  if (!state.figures.is_counted()) return;
  Entry entry{state.figures};
  entry.figures.details = {};
  std::ranges::transform(state.cost.memory.textures, std::back_inserter(entry.textures), texture_record);
  const std::lock_guard lock(mutex_);
  files_[state.figures.file] = std::move(entry);
}

void SnapshotBuilder::add_unreadable(const Workspace& workspace, const survey::Survey& survey) {
  for (const std::string& name : survey.unreadable)
    files_[name] = {
        {name, workspace.is_declared(name) ? declared_guid(name) : workspace.project().index().guid_of(name)}, false};
}

Snapshot SnapshotBuilder::snapshot(const Workspace& configured, const Device& device) const {
  Snapshot snapshot{.device = device.name,
                    .tool_version = DRYDRAW_VERSION,
                    .configuration = config::settings_digest(
                        configured.source().read(std::string(config::kConfigFile)).value_or(""), device.resolution)};
  std::map<AssetRef, SnapshotTexture> textures;
  for (const auto& [name, entry] : files_) {
    if (entry.readable)
      snapshot.screens.push_back(entry.figures);
    else
      snapshot.unreadable.insert(entry.figures.key());
    for (const SnapshotTexture& texture : entry.textures) {
      // A dynamic font's texture has another size in each screen, and only the largest is stored.
      SnapshotTexture& kept = textures.try_emplace(texture.id, texture).first->second;
      if (texture.resident > kept.resident) kept = texture;
    }
  }
  for (Figures& screen : snapshot.screens) {
    for (TextureShare& share : screen.textures) share.resident = textures.at(share.id).resident;
  }
  for (auto& [id, texture] : textures) snapshot.textures.push_back(std::move(texture));
  snapshot.unreadable_screens = static_cast<int>(files_.size() - snapshot.screens.size());
  return snapshot;
}

void add_digests(Snapshot& snapshot, const Source& source) {
  std::vector<std::string> files;
  std::ranges::transform(snapshot.screens, std::back_inserter(files), &Figures::file);
  source.read_each(files, Source::kWhole, [&](std::size_t index, std::string_view content) {
    snapshot.digests[snapshot.screens[index].key()] = fmt::format("{:016x}", content_hash(content));
  });
}

std::vector<Snapshot> Recorder::take_working_tree() {
  std::vector<Snapshot> snapshots = update(configured_, configured_.screen_names());
  for (Snapshot& snapshot : snapshots) add_digests(snapshot, configured_.source());
  return snapshots;
}

std::vector<Snapshot> Recorder::take(std::shared_ptr<const GitSource> files) {
  WorkspaceOptions options = configured_.options();
  options.borrows_config = true;
  auto workspace =
      std::make_unique<Workspace>(changes::with_config_of(*files, configured_.source()), std::move(options));
  std::vector<std::string> names;
  if (!workspace_) {
    names = workspace->screen_names();
  } else if (const std::vector<std::string> changed = files->changed_since(*files_); !changed.empty()) {
    names = names_of(workspace->dependencies().affected_since(*workspace_, changed));
    for (auto& [device, builder] : builders_) {
      for (const std::string& file : changed) builder.forget(file);
    }
  }
  workspace_ = std::move(workspace);
  files_ = std::move(files);
  return update(*workspace_, names);
}

std::vector<Snapshot> Recorder::update(const Workspace& workspace, const std::vector<std::string>& names) {
  std::vector<Snapshot> snapshots;
  for (const Device& device : workspace.devices()) {
    SnapshotBuilder& builder = builders_[device.name];
    for (const std::string& name : names) builder.forget(name);
    const survey::Wants wants{.overdraw = true, .visit = [&](const survey::State& state) { builder.add(state); }};
    builder.add_unreadable(workspace, survey::take_survey(workspace, {names}, device, wants));
    screens_simulated_ += names.size();
    snapshots.push_back(builder.snapshot(configured_, device));
  }
  return snapshots;
}

}  // namespace drydraw::history
