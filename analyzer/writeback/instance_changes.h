#pragma once

#include <set>

#include "analyzer/writeback/prefab_text.h"

// What a prefab instance records of the objects that were added to it and removed from it. Until Unity 2022.2, what
// was added only named its owner or parent; since then the instance lists it too. All throw InputError for a change
// that the project's editor has no form for.

namespace drydraw::writeback {

/// A child that a file adds to an object of an instance.
struct AddedChild {
  /// Its transform, or the stripped object for it.
  FileId id;
  /// Its place among all the children; -1 when none of the prefab's own comes after it.
  int index = -1;
};

/// An instance without overrides, not yet among its parent's children. Returns its id.
FileId add_instance(PrefabText& file, Guid source);

/// Whether the instance lists its added children. If not, their m_RootOrder orders them.
bool lists_added_children(const UnityText::Object& instance);
/// Replaces those of one parent.
void list_added_children(PrefabText& file, const ObjectPlace& parent, const std::vector<AddedChild>& children);
void list_added_component(PrefabText& file, const ObjectPlace& game_object, FileId component);

void list_removed_component(PrefabText& file, const ObjectPlace& component);
void list_removed_object(PrefabText& file, const ObjectPlace& game_object);
/// Takes out of an instance's lists the additions that were `deleted`, as all are that were made to a deleted object,
/// and those that have moved away from one of the source's objects that are `removed`.
void unlist_additions(UnityText::Object& instance, const std::set<FileId>& deleted, const std::set<FileId>& removed);

}  // namespace drydraw::writeback
