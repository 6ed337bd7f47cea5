#pragma once

#include "analyzer/writeback/prefab_text.h"

namespace drydraw::writeback {

/// One child of an object, after a change.
struct ChildPlace {
  enum class Kind {
    /// An object of the file, or the root of one of its instances.
    Free,
    /// The parent's own child in a nested prefab.
    Fixed,
    /// An instance of a prefab that cannot be read, of which `transform` has only the instance.
    Unread,
  };

  Kind kind = Kind::Free;
  ObjectPlace transform;
  unity::ClassId class_id = unity::ClassId::RectTransform;
  /// Among the parent's old children; -1 when it was not one.
  int old_index = -1;
};

// Each makes `children` the children, in every way that the file's form records that. They throw InputError.

void write_children(PrefabText& file, const ChildPlace& parent, std::size_t old_count,
                    const std::vector<ChildPlace>& children);
void write_scene_roots(PrefabText& file, const std::vector<ChildPlace>& roots);

}  // namespace drydraw::writeback
