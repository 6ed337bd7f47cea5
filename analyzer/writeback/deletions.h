#pragma once

#include "analyzer/workspace/workspace.h"
#include "analyzer/writeback/new_objects.h"

namespace drydraw::writeback {

/// What goes from one file.
struct DeletedObjects {
  /// Its own objects, stripped objects and instances.
  std::set<FileId> written;
  /// By instance, the ids in its source prefab. They are kept apart, since one can work out as an unrelated object's.
  std::map<FileId, std::set<FileId>> nested;

  /// As files that nest this one know them.
  std::set<FileId> outer_ids() const;
};

/// Gathers what a change deletes from a screen, and works out what goes with it in the screen's file.
class Deletions {
 public:
  explicit Deletions(const Screen& screen) : screen_(screen) {}

  /// Each deleted element must be given, not only the topmost.
  void add_element(ElementId id);
  void add_component(const Element& owner, const Location& component);

  /// Throws InputError when the file, or a prefab that it nests, has a use for any of it.
  DeletedObjects in_file(const Workspace& workspace) const;

 private:
  const Screen& screen_;
  /// By index into the screen's instances, what goes from that one's source prefab. kNoInstance is the file itself.
  std::map<int, DeletedObjects> by_instance_;
};

/// Their parents and owners must have let go of them.
void delete_objects(PrefabText& file, const DeletedObjects& deleted);

}  // namespace drydraw::writeback
