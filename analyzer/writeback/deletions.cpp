#include "analyzer/writeback/deletions.h"

#include "analyzer/unity/project.h"
#include "analyzer/writeback/instance_changes.h"
#include "analyzer/writeback/references.h"

namespace drydraw::writeback {

namespace {

bool is_within(const Screen& screen, ElementId id, int instance) {
  int at = id == kNoElement ? kNoInstance : screen[id].instance;
  while (at != kNoInstance && at != instance) at = screen.instances[at].outer;
  return at == instance;
}

/// A stripped object goes with its object or its instance, and a component with its GameObject.
void add_dependents(const std::vector<ObjectLinks>& objects, DeletedObjects& deleted) {
  for (const ObjectLinks& object : objects) {
    const auto nested = deleted.nested.find(object.instance);
    if (deleted.written.contains(object.instance) ||
        (nested != deleted.nested.end() && nested->second.contains(object.source.id)))
      deleted.written.insert(object.id);
  }
  for (const ObjectLinks& object : objects) {
    if (deleted.written.contains(object.owner)) deleted.written.insert(object.id);
  }
}

}  // namespace

std::set<FileId> DeletedObjects::outer_ids() const {
  std::set<FileId> ids = written;
  for (const auto& [instance, in_source] : nested) {
    for (const FileId id : in_source) ids.insert(unity::nested_id(id, instance));
  }
  return ids;
}

void Deletions::add_element(ElementId id) {
  const Element& element = screen_[id];
  by_instance_[element.instance].written.insert(element.location.id);
  // An instance goes with its root.
  for (int at = element.instance; at != kNoInstance && !is_within(screen_, element.parent, at);
       at = screen_.instances[at].outer)
    by_instance_[screen_.instances[at].outer].written.insert(screen_.instances[at].location.id);
}

void Deletions::add_component(const Element& owner, const Location& component) {
  int at = owner.instance;
  while (at != kNoInstance && screen_.instances[at].source != component.file) at = screen_.instances[at].outer;
  by_instance_[at].written.insert(component.id);
}

DeletedObjects Deletions::in_file(const Workspace& workspace) const {
  std::map<int, DeletedObjects> waiting = by_instance_;
  std::map<Guid, std::vector<ObjectLinks>> links;
  // An instance comes after the one that it is in, so this goes from the inside out.
  while (!waiting.empty()) {
    auto level = waiting.extract(std::prev(waiting.end()));
    DeletedObjects& deleted = level.mapped();
    const bool own = level.key() == kNoInstance;
    const Guid file = own ? screen_.guid : screen_.instances[level.key()].source;
    const std::string path = own ? screen_.file : *workspace.project().index().path_of(file);
    if (!links.contains(file)) links[file] = read_links(workspace, path);
    add_dependents(links[file], deleted);
    require_unused(links[file], path, file, deleted.written, deleted.written);
    if (own) return std::move(deleted);
    const PrefabInstance& instance = screen_.instances[level.key()];
    waiting[instance.outer].nested[instance.location.id] = deleted.outer_ids();
  }
  return {};
}

void delete_objects(PrefabText& file, const DeletedObjects& deleted) {
  for (const FileId id : deleted.written) file.remove(id);
  for (UnityText::Object& object : file.objects()) {
    if (object.class_id() != unity::ClassId::PrefabInstance) continue;
    const auto nested = deleted.nested.find(object.id());
    unlist_additions(object, deleted.written, nested == deleted.nested.end() ? std::set<FileId>{} : nested->second);
  }
}

}  // namespace drydraw::writeback
