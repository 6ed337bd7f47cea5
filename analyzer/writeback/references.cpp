#include "analyzer/writeback/references.h"

#include <fmt/core.h>

#include "analyzer/unity/project.h"
#include "analyzer/workspace/dependencies.h"

namespace drydraw::writeback {

namespace {

ObjectLinks links_of(const unity::UnityObject& object, unity::YamlNode fields, Guid own) {
  ObjectLinks links{object.class_id, object.id, object.line, fields["m_GameObject"].file_id()};
  const bool is_instance = object.class_id == unity::ClassId::PrefabInstance;
  links.source = (is_instance ? fields["m_SourcePrefab"].or_else(fields["m_ParentPrefab"])
                              : fields["m_CorrespondingSourceObject"].or_else(fields["m_PrefabParentObject"]))
                     .reference();
  if (object.stripped) links.instance = fields["m_PrefabInstance"].or_else(fields["m_PrefabInternal"]).file_id();
  if (links.source) links.uses.push_back(links.source);
  const bool is_hierarchy =
      object.class_id == unity::ClassId::GameObject || object.class_id == unity::ClassId::Transform ||
      object.class_id == unity::ClassId::RectTransform || object.class_id == unity::ClassId::SceneRoots;
  if (is_hierarchy) return links;
  for (const HeldAsset& field : unity::find_references(fields, own)) {
    if (!is_instance || field.property.ends_with(".objectReference")) links.uses.push_back(field.asset);
  }
  return links;
}

void check_users(const Workspace& workspace, Guid file, const std::set<FileId>& deleted, std::set<Guid> nested) {
  nested.insert(file);
  for (const std::string& path : workspace.dependencies().files_naming(file)) {
    const Guid user = workspace.project().index().guid_of(path);
    if (nested.contains(user)) continue;
    const std::vector<ObjectLinks> objects = read_links(workspace, path);
    require_unused(objects, path, file, deleted);
    std::set<FileId> inherited;
    for (const ObjectLinks& object : objects) {
      if (object.class_id != unity::ClassId::PrefabInstance || object.source.guid != file) continue;
      for (const FileId id : deleted) inherited.insert(unity::nested_id(id, object.id));
    }
    if (user && !inherited.empty()) check_users(workspace, user, inherited, nested);
  }
}

}  // namespace

std::vector<ObjectLinks> read_links(const Workspace& workspace, const std::string& path) {
  try {
    const std::string text = workspace.source().read(path).value_or("");
    const Guid own = workspace.project().index().guid_of(path);
    std::vector<ObjectLinks> links;
    unity::YamlTree tree;
    for (const unity::UnityObject& object : unity::split_objects(text))
      links.push_back(links_of(object, object.parse(tree), own));
    return links;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{} may refer to what would be deleted, and {}", path, error.what()));
  }
}

void require_unused(const std::vector<ObjectLinks>& objects, const std::string& path, Guid of,
                    const std::set<FileId>& deleted, const std::set<FileId>& going) {
  const auto is_deleted = [&](AssetRef used) { return used.guid == of && deleted.contains(used.id); };
  for (const ObjectLinks& object : objects) {
    if (!going.contains(object.id) && std::ranges::any_of(object.uses, is_deleted))
      throw InputError(fmt::format("the object at {}:{} refers to what would be deleted", path, object.line));
  }
}

void require_unused_elsewhere(const Workspace& workspace, Guid file, const std::set<FileId>& deleted) {
  check_users(workspace, file, deleted, {});
}

}  // namespace drydraw::writeback
