#include "analyzer/unity/prefab_file.h"

#include <fmt/core.h>

#include "analyzer/source/concurrency.h"
#include "analyzer/unity/unity_file.h"
#include "models/base/flat_map.h"
#include "models/base/strings.h"
#include "models/ui/ngui_components.h"

namespace drydraw::unity {

namespace {

std::vector<FileId> file_ids(YamlNode list) {
  std::vector<FileId> ids;
  ids.reserve(list.count());
  for (const YamlNode item : list) ids.push_back(item.file_id());
  return ids;
}

FileId instance_of(YamlNode fields) { return fields["m_PrefabInstance"].or_else(fields["m_PrefabInternal"]).file_id(); }
FileId source_of(YamlNode fields) {
  return fields["m_CorrespondingSourceObject"].or_else(fields["m_PrefabParentObject"]).file_id();
}

/// An entry can be left from before an instance's source was replaced by a copy, which has the same file ids. Unity
/// keeps such entries and ignores them.
bool is_in(std::string_view source_guid, YamlNode target) {
  const std::string_view guid = target["guid"].raw();
  return guid.empty() || guid == source_guid || equal_ignoring_case(guid, source_guid);
}

std::shared_ptr<Component> native_component(ClassId class_id) {
  switch (class_id) {
    case ClassId::Camera:
      return std::make_shared<Camera>();
    case ClassId::BoxCollider:
    case ClassId::BoxCollider2D:
      return std::make_shared<Collider>();
    case ClassId::Animator:
    case ClassId::Animation:
      return std::make_shared<Animator>();
    case ClassId::CanvasRenderer:
      return std::make_shared<CanvasRenderer>();
    case ClassId::Canvas:
      return std::make_shared<Canvas>();
    case ClassId::CanvasGroup:
      return std::make_shared<CanvasGroup>();
    default:
      return nullptr;
  }
}

/// Fields that do not map one to one.
void read_irregular_fields(Component& component, YamlNode fields) {
  if (auto* text = component.as<TmpText>()) {
    constexpr std::string_view kKernTag = "6e72656b";
    text->kerning = text->kerning || contains(fields["m_ActiveFontFeatures"].raw(), kKernTag);
  } else if (auto* label = component.as<NguiLabel>(); label != nullptr && fields["mUseFloatSpacing"].flag()) {
    label->spacing = {fields["mFloatSpacingX"].number(), fields["mFloatSpacingY"].number()};
  } else if (auto* motion = component.as<Motion>();
             motion != nullptr && fields["framerate"] && !fields["loop"].flag(true)) {
    motion->style = Motion::Style::Once;
  }
}

class PrefabReader {
 public:
  PrefabReader(PrefabFile& file, const ScriptCatalog& scripts)
      : file_(file), scripts_(scripts), objects_(split_objects(*file.text)) {}

  void read() {
    ids_.reserve(objects_.size());
    reserve_lists();
    for (const UnityObject& object : objects_) {
      ids_.insert(object.id);
      const ClassId id = object.class_id;
      if (id == ClassId::Material || id == ClassId::Texture2D || id == ClassId::Sprite || id == ClassId::RenderTexture)
        file_.embedded_assets.insert(object.id);
    }
    for (const UnityObject& object : objects_) read_object(object);
    // Before 2018.3 a scene could hold an instance's objects in full; expanding it too would double them.
    std::erase_if(file_.instances,
                  [&](const PrefabFile::Instance& instance) { return written_out_.contains(instance.location.id); });
  }

 private:
  void reserve_lists() {
    const auto objects =
        static_cast<std::size_t>(std::ranges::count(objects_, ClassId::GameObject, &UnityObject::class_id));
    file_.game_objects.reserve(objects);
    file_.transforms.reserve(objects);
    file_.components.reserve(objects_.size() - objects);
  }

  Location location_of(const UnityObject& object) const { return {file_.guid, object.id, object.line}; }

  void require(FileId id, const UnityObject& user) const {
    if (id == FileId::None || ids_.contains(id)) return;
    file_.dangling.emplace_back(user.line, id);
  }

  void read_object(const UnityObject& object) {
    const ClassId id = object.class_id;
    const bool structural = id == ClassId::GameObject || id == ClassId::Transform || id == ClassId::RectTransform ||
                            id == ClassId::PrefabInstance || id == ClassId::SceneRoots;
    std::shared_ptr<Component> component = native_component(id);
    // Particle systems and the like are large, and matter only if they refer to an asset.
    if (!object.stripped && !structural && !component && id != ClassId::MonoBehaviour &&
        !contains(object.body, "guid:"))
      return;
    const YamlNode fields = object.parse(tree_);
    if (fields.begin() == fields.end())
      throw InputError("an object has no fields; the file may be cut short", object.line);
    if (object.stripped) return file_.stripped_objects.push_back({object.id, instance_of(fields), source_of(fields)});
    switch (id) {
      case ClassId::GameObject:
        return read_game_object(object, fields);
      case ClassId::Transform:
      case ClassId::RectTransform:
        return read_transform(object, fields);
      case ClassId::PrefabInstance:
        return read_instance(object, fields);
      case ClassId::SceneRoots:
        file_.scene_roots = file_ids(fields["m_Roots"]);
        return;
      default:
        return read_component(object, fields, std::move(component));
    }
  }

  void read_game_object(const UnityObject& object, YamlNode fields) {
    PrefabFile::GameObject& read = file_.game_objects.emplace_back(
        PrefabFile::GameObject{location_of(object), fields["m_Name"].text(), fields["m_IsActive"].flag(true), {}});
    const YamlNode components = fields["m_Component"];
    read.components.reserve(components.count());
    for (const YamlNode entry : components) {
      read.components.push_back(entry.first().file_id());
      require(read.components.back(), object);
    }
    if (source_of(fields) != FileId::None) written_out_.insert(instance_of(fields));
  }

  void read_transform(const UnityObject& object, YamlNode fields) {
    PrefabFile::TransformObject& read =
        file_.transforms.emplace_back(PrefabFile::TransformObject{location_of(object),
                                                                  fields["m_GameObject"].file_id(),
                                                                  fields["m_Father"].file_id(),
                                                                  file_ids(fields["m_Children"]),
                                                                  fields["m_RootOrder"].whole(),
                                                                  {}});
    read.transform.is_rect = object.class_id == ClassId::RectTransform;
    read_fields(schema::fields_of(read.transform), fields, file_.guid);
    for (const FileId child : read.children) require(child, object);
    require(read.father, object);
    if (read.transform.is_rect && (contains(object.body, "NaN") || contains(object.body, "Infinity"))) {
      file_.unknown.push_back(
          fmt::format("the RectTransform at line {} holds NaN or Infinity, so its place is unknown", object.line));
    }
  }

  void read_instance(const UnityObject& object, YamlNode fields) {
    const YamlNode source = fields["m_SourcePrefab"].or_else(fields["m_ParentPrefab"]);
    const std::string_view source_guid = source["guid"].raw();
    if (fields["m_IsPrefabParent"].or_else(fields["m_IsPrefabAsset"]).flag())
      return require(fields["m_RootGameObject"].file_id(), object);
    const YamlNode changes = fields["m_Modification"];
    PrefabFile::Instance instance{location_of(object), source.reference().guid, changes["m_TransformParent"].file_id()};
    require(instance.parent, object);
    const YamlNode modifications = changes["m_Modifications"];
    instance.overrides.reserve(modifications.count());
    for (const YamlNode change : modifications) {
      const YamlNode target = change["target"];
      if (!is_in(source_guid, target)) continue;
      std::string_view property = change["propertyPath"].raw();
      if (property.starts_with('\'') || property.starts_with('"')) property = property.substr(1, property.size() - 2);
      instance.overrides.push_back(
          {target.file_id(), property, change["value"].raw(), change["objectReference"].reference()});
    }
    for (const YamlNode list : {changes["m_RemovedComponents"], changes["m_RemovedGameObjects"]}) {
      for (const YamlNode removed : list) {
        if (is_in(source_guid, removed)) instance.removed.push_back(removed.file_id());
      }
    }
    for (const YamlNode added : changes["m_AddedGameObjects"])
      instance.insertions.emplace_back(added["addedObject"].file_id(), added["insertIndex"].whole(-1));
    file_.instances.push_back(std::move(instance));
  }

  void read_component(const UnityObject& object, YamlNode fields, std::shared_ptr<Component> component) {
    const FileId owner = fields["m_GameObject"].file_id();
    if (owner == FileId::None) return;
    if (object.class_id == ClassId::MonoBehaviour) component = scripts_.identify(fields);
    if (!component) component = std::make_shared<OtherComponent>();
    component->location = location_of(object);
    const bool has_links = read_fields(schema::fields_of(*component), fields, file_.guid);
    read_irregular_fields(*component, fields);
    component->held = find_references(fields, file_.guid, [&](AssetRef target) {
      return target.guid != file_.guid || file_.embedded_assets.contains(target.id);
    });
    file_.components.push_back({owner, std::move(component), has_links});
  }

  PrefabFile& file_;
  const ScriptCatalog& scripts_;
  std::vector<UnityObject> objects_;
  FlatSet<FileId> ids_;
  std::unordered_set<FileId> written_out_;
  YamlTree tree_;
};

}  // namespace

PrefabFile read_prefab_file(std::string text, Guid guid, const ScriptCatalog& scripts) {
  PrefabFile file;
  file.text = std::make_unique<const std::string>(std::move(text));
  file.guid = guid;
  PrefabReader(file, scripts).read();
  return file;
}

}  // namespace drydraw::unity
