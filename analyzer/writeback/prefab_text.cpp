#include "analyzer/writeback/prefab_text.h"

#include <fmt/core.h>

#include "analyzer/unity/prefab_ids.h"

namespace drydraw::writeback {

void PrefabText::write(const ObjectPlace& place, const PropertyWrites& writes) {
  if (writes.empty()) return;
  place.is_own() ? write_properties(own_object(place.id), writes)
                 : write_overrides(object(place.instance), place.in_source(), writes);
}

const std::map<FileId, ObjectPlace>& PrefabText::stripped_objects() {
  if (stripped_objects_) return *stripped_objects_;
  stripped_objects_.emplace();
  for (const Object& object : objects()) {
    if (!object.is_stripped()) continue;
    const auto either = [&](std::string_view now, std::string_view old) {
      return object.id_at(object.get(now) ? now : old);
    };
    (*stripped_objects_)[object.id()] = {either("m_CorrespondingSourceObject", "m_PrefabParentObject"),
                                         either("m_PrefabInstance", "m_PrefabInternal")};
  }
  return *stripped_objects_;
}

FileId PrefabText::local_id(const ObjectPlace& place, unity::ClassId class_id) {
  if (place.is_own()) return place.id;
  for (const auto& [id, known] : stripped_objects()) {
    if (known.instance == place.instance && known.id == place.id) return id;
  }
  return add_stripped_object(place, class_id);
}

FileId PrefabText::add_stripped_object(const ObjectPlace& place, unity::ClassId class_id) {
  // Files that nest a prefab work out this id for themselves. Nothing nests a scene.
  const FileId by_formula = unity::nested_id(place.id, place.instance);
  const FileId id = form_.is_scene ? free_id(static_cast<std::uint64_t>(by_formula)) : by_formula;
  if (has(id)) throw InputError("has an object with the id that a nested one needs; save it again in Unity first");
  const Object& instance = object(place.instance);
  const bool nests = !instance.is_called("Prefab");
  add(class_id, id,
      fmt::format("{}:\n  {}: {}\n  {}: {}\n{}",
                  class_id == unity::ClassId::GameObject  ? "GameObject"
                  : class_id == unity::ClassId::Transform ? "Transform"
                                                          : "RectTransform",
                  instance.get("m_ParentPrefab") ? "m_PrefabParentObject" : "m_CorrespondingSourceObject",
                  source_reference(instance, place.in_source()), nests ? "m_PrefabInstance" : "m_PrefabInternal",
                  local_reference(place.instance), nests ? "  m_PrefabAsset: {fileID: 0}\n" : ""),
      true);
  (*stripped_objects_)[id] = place;
  return id;
}

}  // namespace drydraw::writeback
