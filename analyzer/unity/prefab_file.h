#pragma once

#include <unordered_set>

#include "analyzer/unity/properties.h"
#include "analyzer/unity/script_catalog.h"

namespace drydraw::unity {

/// The objects of one prefab or scene as they are written, before any instance is expanded.
struct PrefabFile {
  struct GameObject {
    Location location;
    std::string name;
    bool active = true;
    std::vector<FileId> components;
  };

  struct TransformObject {
    Location location;
    FileId game_object = FileId::None;
    FileId father = FileId::None;
    std::vector<FileId> children;
    int root_order = 0;
    Transform transform;
  };

  struct ComponentObject {
    FileId game_object = FileId::None;
    std::shared_ptr<Component> component;
    /// Its links still hold file ids.
    bool has_links = false;
  };

  /// Stands for the object `source` of an instance's prefab.
  struct StrippedObject {
    FileId id = FileId::None;
    FileId instance = FileId::None;
    FileId source = FileId::None;
  };

  struct Instance {
    Location location;
    Guid source;
    FileId parent = FileId::None;
    std::vector<Override> overrides;
    std::vector<FileId> removed;
    /// Added children that go among the source's own, and where.
    std::vector<std::pair<FileId, int>> insertions;
  };

  /// What the overrides are views into. On the heap, so that moving this struct leaves them valid.
  std::unique_ptr<const std::string> text;
  Guid guid;
  std::vector<GameObject> game_objects;
  std::vector<TransformObject> transforms;
  std::vector<ComponentObject> components;
  std::vector<StrippedObject> stripped_objects;
  std::vector<Instance> instances;
  std::vector<FileId> scene_roots;
  /// Materials, textures and sprites that live in this file.
  std::unordered_set<FileId> embedded_assets;
  std::vector<std::string> unknown;
  /// Objects that the file needs and lacks, each after the line that refers to it.
  std::vector<std::pair<int, FileId>> dangling;
};

/// Throws InputError.
PrefabFile read_prefab_file(std::string text, Guid guid, const ScriptCatalog& scripts);

}  // namespace drydraw::unity
