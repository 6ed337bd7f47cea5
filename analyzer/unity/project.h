#pragma once

#include "analyzer/images/image_cache.h"
#include "analyzer/unity/asset_file.h"
#include "analyzer/unity/prefab_library.h"
#include "models/edits/experiment.h"

namespace drydraw::unity {

class ProjectAssets;

struct ProjectOptions {
  /// From a script's class name or GUID to what it behaves like.
  std::map<std::string, std::string> scripts;
  std::filesystem::path cache_folder;
  int jobs = 0;
};

/// A Unity project. Each file is read on first use, and once. Safe to share among threads.
class Project {
 public:
  Project(const Source& source, ProjectOptions options);
  ~Project();

  const Source& source() const { return source_; }
  const ProjectOptions& options() const { return options_; }
  ProblemLog& problems() const { return problems_; }
  const GuidIndex& index() const;
  /// Uses the index of another state of the files, which must have the same paths and .meta files. Call it before
  /// anything else is read from either.
  void share_index_of(const Project& twin) const;
  const ScriptCatalog& scripts() const;
  const PrefabLibrary& prefabs() const { return prefabs_; }
  const images::ImageCache& images() const { return images_; }

  /// A material, font asset, clip, atlas or other file of Unity objects.
  const AssetFile& asset_file(Guid guid) const;
  const TextureMeta& texture_meta(Guid guid) const;
  const ProjectSettings& settings(Platform platform) const;
  const ProjectAssets& assets(Platform platform) const;

 private:
  const std::shared_ptr<const GuidIndex>& shared_index() const;

  const Source& source_;
  ProjectOptions options_;
  mutable ProblemLog problems_;
  Once<std::shared_ptr<const GuidIndex>> index_;
  Once<ScriptCatalog> scripts_;
  PrefabLibrary prefabs_;
  images::ImageCache images_;
  LoadedMap<Guid, AssetFile> asset_files_;
  OnceMap<Guid, TextureMeta> texture_metas_;
  OnceMap<Platform, ProjectSettings> settings_;
  OnceMap<Platform, std::unique_ptr<ProjectAssets>> assets_;
};

}  // namespace drydraw::unity
