#pragma once

#include "analyzer/unity/expansion.h"

namespace drydraw::unity {

class Project;

/// Reads and expands each prefab once, however many screens use it.
class PrefabLibrary {
 public:
  explicit PrefabLibrary(const Project& project) : project_(project) {}

  /// A prefab or a scene. Scenes are not kept. Throws InputError.
  std::shared_ptr<const Screen> load(const std::string& path) const;
  /// Reads a prefab that will be loaded later. This needs nothing but the index and the scripts.
  void read_ahead(const std::string& path) const { parsed(path); }

 private:
  /// A file's objects until they are expanded, and what it nests for good.
  struct Parsed {
    mutable std::optional<PrefabFile> file;
    std::vector<Guid> sources;
    std::optional<InputError> error;
  };

  struct Expanded {
    std::shared_ptr<const Prefab> prefab;
    std::optional<InputError> error;
    bool too_many_objects = false;
  };

  PrefabFile read(const std::string& path) const;
  const Parsed& parsed(const std::string& path) const;
  const Expanded& expanded(const std::string& path) const;
  std::shared_ptr<const Prefab> build(const std::string& path, PrefabFile& file) const;
  InstanceSource find_source(const std::string& holder, const PrefabFile::Instance& instance) const;
  /// Why `holder` cannot nest `source`: a cycle, or too many levels. Empty when it can.
  std::optional<InputError> nesting_fault(const std::string& holder, const std::string& source) const;

  const Project& project_;
  LoadedMap<std::string, Parsed> parsed_;
  LoadedMap<std::string, Expanded> expanded_;
};

}  // namespace drydraw::unity
