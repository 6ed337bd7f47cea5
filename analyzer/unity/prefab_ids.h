#pragma once

#include "models/base/flat_map.h"
#include "models/ui/screen.h"

namespace drydraw::unity {

/// The id that an object of an instance has in the file that holds the instance.
inline FileId nested_id(FileId in_source, FileId instance) {
  return FileId{(static_cast<std::int64_t>(in_source) ^ static_cast<std::int64_t>(instance)) & INT64_MAX};
}

/// The id that an element's GameObject, transform or component, written at `object`, has in the file
/// `file`, which must be the screen's own or one on the element's chain of instances.
FileId id_in_file(const Screen& screen, const Element& element, const Location& object, Guid file);

/// Finds the objects of an expanded prefab by the ids that outer files use for them.
class ObjectIndex {
 public:
  static constexpr int kGameObject = -2;
  static constexpr int kTransform = -1;

  struct Entry {
    ElementId element;
    /// An index into the element's components, or one of the two above.
    int part;
  };

  /// `aliases` are stripped objects whose ids do not follow the formula, each with the id that would.
  ObjectIndex(const Screen& screen, const std::vector<std::pair<FileId, FileId>>& aliases);
  const Entry* find(FileId id) const;

 private:
  FlatMap<FileId, Entry> entries_;
};

}  // namespace drydraw::unity
