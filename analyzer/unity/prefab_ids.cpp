#include "analyzer/unity/prefab_ids.h"

namespace drydraw {

FileId id_in_file(const Screen& screen, const Element& element, const Location& object, Guid file) {
  FileId id = object.id;
  Guid holder = object.file;
  // A component may have been added further out than its element was made.
  for (int at = element.instance; at != kNoInstance && holder != file; at = screen.instances[at].outer) {
    const PrefabInstance& instance = screen.instances[at];
    if (instance.source != holder) continue;
    id = nested_id(id, instance.location.id);
    holder = instance.location.file;
  }
  return id;
}

ObjectIndex::ObjectIndex(const Screen& screen, const std::vector<std::pair<FileId, FileId>>& aliases) {
  entries_.reserve(4 * screen.elements.size());
  for (ElementId id = 0; id < screen.size(); ++id) {
    const Element& element = screen[id];
    const auto add = [&](const Location& object, int part) {
      entries_.push_back({id_in_file(screen, element, object, screen.guid), id, part});
    };
    add(element.location, kGameObject);
    add({element.location.file, element.transform_id}, kTransform);
    for (int part = 0; part < static_cast<int>(element.components.size()); ++part)
      add(element.components[part]->location, part);
  }
  std::ranges::stable_sort(entries_, {}, &Entry::id);
  std::vector<Entry> renamed;
  for (const auto& [alias, id] : aliases) {
    if (const Entry* entry = find(id)) renamed.push_back({alias, entry->element, entry->part});
  }
  if (renamed.empty()) return;
  entries_.insert(entries_.end(), renamed.begin(), renamed.end());
  std::ranges::stable_sort(entries_, {}, &Entry::id);
}

const ObjectIndex::Entry* ObjectIndex::find(FileId id) const {
  const auto found = std::ranges::lower_bound(entries_, id, {}, &Entry::id);
  return found != entries_.end() && found->id == id ? &*found : nullptr;
}

}  // namespace drydraw
