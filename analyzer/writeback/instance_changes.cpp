#include "analyzer/writeback/instance_changes.h"

#include <fmt/core.h>

namespace drydraw::writeback {

namespace {

constexpr EditorVersion kNestsPrefabs{2018, 3};
constexpr EditorVersion kListsAllChanges{2022, 2};

constexpr std::string_view kRemovedComponents = "m_Modification.m_RemovedComponents";
constexpr std::string_view kRemovedObjects = "m_Modification.m_RemovedGameObjects";
constexpr std::string_view kAddedChildren = "m_Modification.m_AddedGameObjects";
constexpr std::string_view kAddedComponents = "m_Modification.m_AddedComponents";

void append_item(UnityText::Object& instance, std::string_view list, std::string item) {
  std::vector<YamlText> items = instance.items(list);
  items.emplace_back(std::move(item));
  instance.set_items(list, items);
}

std::string addition(const UnityText::Object& instance, AssetRef target, FileId added) {
  return fmt::format("targetCorrespondingSourceObject: {}\ninsertIndex: -1\naddedObject: {}",
                     source_reference(instance, target), local_reference(added));
}

FileId added_by(const YamlText& entry) {
  return FileId{unity::to_integer(entry.get("addedObject.fileID").value_or("0"))};
}

/// Gives an instance from before Unity 2022.2 the lists that a later editor would save it with.
void list_existing_additions(PrefabText& file, UnityText::Object& instance, Guid source) {
  std::multimap<std::int64_t, std::string> children;
  std::vector<YamlText> components;
  const auto target_at = [&](FileId id) {
    const auto found = file.stripped_objects().find(id);
    const bool ours = found != file.stripped_objects().end() && found->second.instance == instance.id();
    return ours ? AssetRef{source, found->second.id} : AssetRef{};
  };
  for (const UnityText::Object& object : file.objects()) {
    if (object.is_stripped()) continue;
    if (const AssetRef owner = target_at(object.id_at("m_GameObject")))
      components.emplace_back(addition(instance, owner, object.id()));
    if (const AssetRef parent = target_at(object.id_at("m_Father")))
      children.emplace(unity::to_integer(object.get("m_RootOrder").value_or("0")),
                       addition(instance, parent, object.id()));
    if (target_at(object.id_at("m_Modification.m_TransformParent")))
      throw InputError("has a prefab added to an instance of an older editor; save it again in Unity first");
  }
  instance.prepend("m_Modification.serializedVersion", "3");
  instance.set_items(kRemovedObjects, {});
  instance.set_items(kAddedChildren, {});
  for (const auto& [order, entry] : children) append_item(instance, kAddedChildren, entry);
  instance.set_items(kAddedComponents, components);
}

void require_all_lists(PrefabText& file, const ObjectPlace& place, std::string_view change) {
  UnityText::Object& instance = file.object(place.instance);
  if (instance.get(kRemovedObjects)) return;
  if (!file.form().editor_known || file.form().editor < kListsAllChanges)
    throw InputError(fmt::format("cannot {} before Unity 2022.2; change that prefab itself", change));
  if (instance.is_called("Prefab") || lists_added_children(instance))
    throw InputError(fmt::format("cannot {} in the form of an older editor; save it again in Unity first", change));
  list_existing_additions(file, instance, place.source);
}

bool is_old_prefab_asset(PrefabText& file) {
  return std::ranges::any_of(file.objects(), [](const UnityText::Object& object) {
    return object.class_id() == unity::ClassId::PrefabInstance && object.id_at("m_RootGameObject") != FileId::None;
  });
}

}  // namespace

FileId add_instance(PrefabText& file, Guid source) {
  constexpr FileId kPrefabId{100100000};
  const FileForm& form = file.form();
  const bool nests = form.editor_known ? form.editor >= kNestsPrefabs : file.mentions("m_PrefabAsset:");
  if (!form.is_scene && !nests) throw InputError("cannot nest a prefab before Unity 2018.3");
  if (is_old_prefab_asset(file))
    throw InputError("cannot nest a prefab in the form of an older editor; save it again in Unity first");
  const bool lists = form.editor_known && form.editor >= kListsAllChanges;
  const std::string changes = fmt::format(
      "  m_ObjectHideFlags: 0\n  serializedVersion: 2\n  m_Modification:\n{}    m_TransformParent: {{fileID: 0}}\n    "
      "m_Modifications: []\n    m_RemovedComponents: []\n{}",
      lists ? "    serializedVersion: 3\n" : "",
      lists ? "    m_RemovedGameObjects: []\n    m_AddedGameObjects: []\n    m_AddedComponents: []\n" : "");
  const std::string body =
      nests ? fmt::format("PrefabInstance:\n{}  m_SourcePrefab: {}\n", changes, asset_reference({source, kPrefabId}, 3))
            : fmt::format("Prefab:\n{}  m_ParentPrefab: {}\n  m_IsPrefabParent: 0\n", changes,
                          asset_reference({source, kPrefabId}, 2));
  return file.add(unity::ClassId::PrefabInstance, file.free_id(source.low), body).id();
}

bool lists_added_children(const UnityText::Object& instance) { return instance.get(kAddedChildren).has_value(); }

void list_added_children(PrefabText& file, const ObjectPlace& parent, const std::vector<AddedChild>& children) {
  UnityText::Object& instance = file.object(parent.instance);
  if (std::ranges::any_of(children, [](const AddedChild& child) { return child.index >= 0; })) {
    require_all_lists(file, parent, "put an object among the children of a nested prefab");
    if (!instance.items(kRemovedObjects).empty())
      throw InputError(
          "cannot put an object among the children of an instance that has some removed; do that in Unity");
  }
  if (!lists_added_children(instance)) return;
  const std::vector<YamlText> old = instance.items(kAddedChildren);
  const auto is_sibling = [&](const YamlText& entry) { return listed_id(entry) == parent.id; };
  const auto first_sibling = std::ranges::find_if(old, is_sibling);
  std::vector<YamlText> entries(old.begin(), first_sibling);
  for (const AddedChild& child : children) {
    const auto kept = std::ranges::find_if(
        old, [&](const YamlText& entry) { return is_sibling(entry) && added_by(entry) == child.id; });
    entries.push_back(kept != old.end() ? *kept : YamlText(addition(instance, parent.in_source(), child.id)));
    entries.back().set("insertIndex", std::to_string(child.index));
  }
  std::remove_copy_if(first_sibling, old.end(), std::back_inserter(entries), is_sibling);
  instance.set_items(kAddedChildren, entries);
}

void list_added_component(PrefabText& file, const ObjectPlace& game_object, FileId component) {
  UnityText::Object& instance = file.object(game_object.instance);
  if (instance.get(kAddedComponents))
    append_item(instance, kAddedComponents, addition(instance, game_object.in_source(), component));
}

void list_removed_component(PrefabText& file, const ObjectPlace& component) {
  UnityText::Object& instance = file.object(component.instance);
  append_item(instance, kRemovedComponents, source_reference(instance, component.in_source()));
}

void list_removed_object(PrefabText& file, const ObjectPlace& game_object) {
  require_all_lists(file, game_object, "delete an object of a nested prefab");
  UnityText::Object& instance = file.object(game_object.instance);
  append_item(instance, kRemovedObjects, source_reference(instance, game_object.in_source()));
}

void unlist_additions(UnityText::Object& instance, const std::set<FileId>& deleted, const std::set<FileId>& removed) {
  for (const std::string_view list : {kAddedChildren, kAddedComponents}) {
    std::vector<YamlText> entries = instance.items(list);
    const auto is_gone = [&](const YamlText& entry) {
      return deleted.contains(added_by(entry)) || removed.contains(listed_id(entry));
    };
    if (std::erase_if(entries, is_gone) > 0) instance.set_items(list, entries);
  }
}

}  // namespace drydraw::writeback
