#include "analyzer/unity/project.h"

#include "analyzer/unity/project_assets.h"
#include "analyzer/unity/project_settings.h"

namespace drydraw::unity {

Project::Project(const Source& source, ProjectOptions options)
    : source_(source), options_(std::move(options)), prefabs_(*this), images_(source, options_.cache_folder) {}

Project::~Project() { images_.save(); }

const GuidIndex& Project::index() const { return *shared_index(); }

const std::shared_ptr<const GuidIndex>& Project::shared_index() const {
  return index_.get([&] {
    const Timed timed(Phase::Index);
    return std::make_shared<const GuidIndex>(source_, problems_, options_.jobs, options_.cache_folder);
  });
}

void Project::share_index_of(const Project& twin) const {
  index_.get([&] { return twin.shared_index(); });
  for (Problem& problem : twin.problems_.all()) {
    if (problem.file.ends_with(".meta")) problems_.add(std::move(problem));
  }
}

const ScriptCatalog& Project::scripts() const {
  return scripts_.get([&] { return ScriptCatalog(index(), options_.scripts); });
}

const AssetFile& Project::asset_file(Guid guid) const {
  return asset_files_.get(guid, [&] {
    const Timed timed(Phase::Assets);
    const std::string* path = index().path_of(guid);
    if (path == nullptr) return AssetFile{};
    try {
      const std::optional<std::string> text = read_content(source_, *path);
      return text ? read_asset_file(*text, guid, *path) : AssetFile{"is not in the checkout", {}};
    } catch (const InputError& error) {
      // Unity itself keeps lighting, terrain and the output of importers in other forms.
      if (has_extension(*path, {".asset", ".mat", ".prefab", ".anim", ".controller", ".spriteatlas", ".spriteatlasv2"}))
        problems_.add(*path, error);
      return AssetFile{error.what(), {}};
    }
  });
}

const TextureMeta& Project::texture_meta(Guid guid) const {
  return texture_metas_.get(guid, [&] {
    const Timed timed(Phase::Assets);
    const std::string* path = index().path_of(guid);
    try {
      return read_texture_meta(path == nullptr ? "" : source_.read(*path + ".meta").value_or(""),
                               settings(Platform::Android).target.editor);
    } catch (const InputError& error) {
      problems_.add(*path + ".meta", error);
      TextureMeta unread;
      unread.unknown = "has a .meta that cannot be read";
      unread.makes_sprites = true;
      return unread;
    }
  });
}

const ProjectSettings& Project::settings(Platform platform) const {
  return settings_.get(platform, [&] { return read_project_settings(source_, platform, problems_); });
}

const ProjectAssets& Project::assets(Platform platform) const {
  return *assets_.get(platform, [&] { return std::make_unique<ProjectAssets>(*this, platform); });
}

}  // namespace drydraw::unity
