#include "analyzer/unity/prefab_library.h"

#include <fmt/core.h>

#include "analyzer/source/within_memory.h"
#include "analyzer/unity/project.h"
#include "models/base/limits.h"

namespace drydraw::unity {

PrefabFile PrefabLibrary::read(const std::string& path) const {
  const Timed timed(Phase::Parsing);
  std::optional<std::string> text = read_content(project_.source(), path);
  if (!text) throw InputError(Fault::Absent, "is not in the checkout, though its .meta is");
  const Guid guid = project_.index().guid_of(path);
  if (!guid && project_.source().stamp(path + ".meta").empty() && !project_.source().read(path + ".meta", 1)) {
    project_.problems().add(
        {path, 0, "has no .meta file, and so no GUID that other files could refer to", Fault::NoMeta});
  }
  PrefabFile file = read_prefab_file(std::move(*text), guid ? guid : Guid::from_name(path), project_.scripts());
  if (file.dangling.empty()) return file;
  const auto [line, id] = file.dangling.front();
  const std::string cause = fmt::format("refers to its own object {}, which is not there; the file may be cut short",
                                        static_cast<std::int64_t>(id));
  // Unity drops a stray reference that a merge left behind. More than that means that objects are lost.
  if (file.dangling.size() > 1) throw InputError(cause, line);
  project_.problems().add({path, line, cause});
  file.unknown.push_back(path + ' ' + cause);
  return file;
}

const PrefabLibrary::Parsed& PrefabLibrary::parsed(const std::string& path) const {
  return parsed_.get(path, [&] {
    Parsed result;
    try {
      result.file = within_memory([&] { return read(path); });
      std::set<Guid> sources;
      for (const PrefabFile::Instance& instance : result.file->instances) sources.insert(instance.source);
      result.sources.assign(sources.begin(), sources.end());
    } catch (const InputError& error) {
      result.error = error;
    }
    return result;
  });
}

// Checked on the files as written, before any expansion waits for another, so a cycle cannot deadlock.
std::optional<InputError> PrefabLibrary::nesting_fault(const std::string& holder, const std::string& source) const {
  std::set<const std::string*> level{&source};
  std::set<const std::string*> seen;
  for (int depth = 0; !level.empty(); ++depth) {
    if (depth == limits::kPrefabNesting)
      return InputError(Fault::PastLimit,
                        fmt::format("nests prefabs more than {} deep, the limit", limits::kPrefabNesting));
    std::set<const std::string*> next;
    for (const std::string* path : level) {
      if (*path == holder)
        return InputError(Fault::PrefabCycle, "contains itself, in a cycle of nested prefabs through " + source);
      for (const Guid inner : parsed(*path).sources) {
        const std::string* inner_path = project_.index().path_of(inner);
        if (inner_path != nullptr && is_prefab(*inner_path) && seen.insert(inner_path).second) next.insert(inner_path);
      }
    }
    level = std::move(next);
  }
  return {};
}

InstanceSource PrefabLibrary::find_source(const std::string& holder, const PrefabFile::Instance& instance) const {
  const std::string* path = project_.index().path_of(instance.source);
  if (path == nullptr) {
    const std::string cause = fmt::format("the prefab with GUID {} is not in the project", instance.source.text());
    project_.problems().add({holder, instance.location.line, cause, Fault::MissingPrefab});
    return {nullptr, "Missing Prefab", cause};
  }
  const std::string name(file_stem(*path));
  if (!is_prefab(*path)) return {nullptr, name, *path + " is a model, whose objects are not counted"};
  if (const std::optional<InputError> error = nesting_fault(holder, *path)) {
    project_.problems().add({holder, instance.location.line, error->what(), error->fault()});
    return {nullptr, name, holder + ' ' + error->what()};
  }
  const Expanded& source = expanded(*path);
  if (!source.error) return {source.prefab.get(), name, {}};
  project_.problems().add(*path, *source.error);
  if (source.too_many_objects) throw TooManyObjects(source.error->what(), instance.location.line);
  return {nullptr, name, *path + ' ' + source.error->what()};
}

std::shared_ptr<const Prefab> PrefabLibrary::build(const std::string& path, PrefabFile& file) const {
  std::unordered_map<Guid, InstanceSource> sources;
  std::shared_ptr<Prefab> prefab = expand(file, [&](const PrefabFile::Instance& instance) {
    if (!sources.contains(instance.source)) sources[instance.source] = find_source(path, instance);
    return sources[instance.source];
  });
  prefab->screen.file = path;
  prefab->screen.kind = is_scene(path) ? Screen::Kind::Scene : Screen::Kind::Prefab;
  return prefab;
}

const PrefabLibrary::Expanded& PrefabLibrary::expanded(const std::string& path) const {
  return expanded_.get(path, [&] {
    const Parsed& source = parsed(path);
    Expanded result{nullptr, source.error};
    try {
      if (source.file) result.prefab = within_memory([&] { return build(path, *source.file); });
    } catch (const TooManyObjects& error) {
      result = {nullptr, error, true};
    } catch (const InputError& error) {
      result.error = error;
    }
    source.file.reset();
    return result;
  });
}

std::shared_ptr<const Screen> PrefabLibrary::load(const std::string& path) const {
  if (!is_prefab(path)) {
    PrefabFile file = read(path);
    const std::shared_ptr<const Prefab> scene = build(path, file);
    return {scene, &scene->screen};
  }
  const Expanded& result = expanded(path);
  if (result.error) throw InputError(*result.error);
  return {result.prefab, &result.prefab->screen};
}

}  // namespace drydraw::unity
