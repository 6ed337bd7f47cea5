#include "analyzer/unity/prefab_ids.h"

namespace drydraw::unity {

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
  std::size_t objects = aliases.size();
  for (const Element& element : screen.elements) objects += 2 + element.components.size();
  entries_.max_load_factor(0.8F);
  entries_.reserve(objects);
  for (ElementId id = 0; id < screen.size(); ++id) {
    const Element& element = screen[id];
    const auto add = [&](const Location& object, int part) {
      entries_.try_emplace(id_in_file(screen, element, object, screen.guid), Entry{id, part});
    };
    add(element.location, kGameObject);
    add({element.location.file, element.transform_id}, kTransform);
    for (int part = 0; part < static_cast<int>(element.components.size()); ++part)
      add(element.components[part]->location, part);
  }
  std::vector<std::pair<FileId, Entry>> renamed;
  for (const auto& [alias, id] : aliases) {
    if (const Entry* entry = find(id)) renamed.emplace_back(alias, *entry);
  }
  entries_.insert(renamed.begin(), renamed.end());
}

const ObjectIndex::Entry* ObjectIndex::find(FileId id) const {
  const auto found = entries_.find(id);
  return found == entries_.end() ? nullptr : &found->second;
}

}  // namespace drydraw::unity
