#include "analyzer/writeback/child_lists.h"

#include "analyzer/writeback/instance_changes.h"

namespace drydraw::writeback {

namespace {

constexpr const char* kUnreadSibling = "has an instance of a prefab that cannot be read among the objects to rearrange";

/// The root of a prefab that cannot be read is known only by the override of its m_RootOrder.
ObjectPlace unread_root(const UnityText::Object& instance) {
  for (const YamlText& entry : instance.items("m_Modification.m_Modifications")) {
    if (entry.get("propertyPath") == "m_RootOrder") return {listed_id(entry), instance.id(), listed_asset(entry).guid};
  }
  throw InputError(kUnreadSibling);
}

/// Only files from before Unity 2022.3 are `numbered`, but an object that has a number keeps it right.
void place_children(PrefabText& file, FileId parent, const std::vector<ChildPlace>& children, bool numbered) {
  for (int index = 0; index < static_cast<int>(children.size()); ++index) {
    const ChildPlace& child = children[index];
    if (child.kind == ChildPlace::Kind::Fixed || child.old_index == index) continue;
    const ObjectPlace& place = child.transform;
    if (child.old_index < 0 && place.is_own()) file.write(place, {{"m_Father", local_reference(parent)}});
    if (child.old_index < 0 && !place.is_own())
      file.object(place.instance).set("m_Modification.m_TransformParent", local_reference(parent));
    const bool unread = child.kind == ChildPlace::Kind::Unread;
    if (numbered || !unread)
      file.write(unread ? unread_root(file.object(place.instance)) : place,
                 {{"m_RootOrder", std::to_string(index), false, !numbered}});
  }
}

void write_own_children(PrefabText& file, FileId transform, std::size_t old_count,
                        const std::vector<ChildPlace>& children) {
  UnityText::Object& parent = file.own_object(transform);
  const std::vector<YamlText> old = parent.items("m_Children");
  if (old.size() != old_count) throw InputError("lists children that are not in the file");
  std::vector<YamlText> items;
  for (const ChildPlace& child : children) {
    items.push_back(child.old_index < 0 ? YamlText(local_reference(file.local_id(child.transform, child.class_id)))
                                        : old[child.old_index]);
  }
  parent.set_items("m_Children", items);
  place_children(file, transform, children, parent.get("m_RootOrder").has_value());
}

void write_added_children(PrefabText& file, const ChildPlace& parent, const std::vector<ChildPlace>& children) {
  const auto is_fixed = [](const ChildPlace& child) { return child.kind == ChildPlace::Kind::Fixed; };
  std::vector<AddedChild> added;
  for (auto child = children.begin(); child != children.end(); ++child) {
    if (child->kind == ChildPlace::Kind::Unread) throw InputError(kUnreadSibling);
    if (is_fixed(*child)) continue;
    added.push_back({file.local_id(child->transform, child->class_id),
                     std::any_of(child, children.end(), is_fixed) ? static_cast<int>(child - children.begin()) : -1});
  }
  list_added_children(file, parent.transform, added);
  if (added.empty()) return;
  place_children(file, file.local_id(parent.transform, parent.class_id), children,
                 !lists_added_children(file.object(parent.transform.instance)));
}

}  // namespace

void write_children(PrefabText& file, const ChildPlace& parent, std::size_t old_count,
                    const std::vector<ChildPlace>& children) {
  parent.transform.is_own() ? write_own_children(file, parent.transform.id, old_count, children)
                            : write_added_children(file, parent, children);
}

void write_scene_roots(PrefabText& file, const std::vector<ChildPlace>& roots) {
  const auto list = std::ranges::find(file.objects(), unity::ClassId::SceneRoots, &UnityText::Object::class_id);
  place_children(file, FileId::None, roots, list == file.objects().end());
  if (list == file.objects().end()) return;
  std::vector<YamlText> items;
  for (const ChildPlace& root : roots)
    items.emplace_back(local_reference(root.transform.is_own() ? root.transform.id : root.transform.instance));
  list->set_items("m_Roots", items);
}

}  // namespace drydraw::writeback
