#include "analyzer/writeback/new_objects.h"

#include <fmt/core.h>

#include "analyzer/unity/project_assets.h"
#include "analyzer/writeback/instance_changes.h"
#include "models/ui/ngui_components.h"

namespace drydraw::writeback {

namespace {

/// The extra shader channels are those that TextMeshPro needs.
constexpr std::string_view kCanvasFields = R"(  m_Enabled: 1
  serializedVersion: 3
  m_RenderMode: 0
  m_Camera: {fileID: 0}
  m_PlaneDistance: 100
  m_PixelPerfect: 0
  m_ReceivesEvents: 1
  m_OverrideSorting: 0
  m_OverridePixelPerfect: 0
  m_SortingBucketNormalizedSize: 0
  m_AdditionalShaderChannelsFlag: 25
  m_SortingLayerID: 0
  m_SortingOrder: 0
  m_TargetDisplay: 0
)";

constexpr std::string_view kRectFields = R"(  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}
  m_LocalPosition: {x: 0, y: 0, z: 0}
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children: []
  m_Father: {fileID: 0}
  m_AnchorMin: {x: 0.5, y: 0.5}
  m_AnchorMax: {x: 0.5, y: 0.5}
  m_AnchoredPosition: {x: 0, y: 0}
  m_SizeDelta: {x: 100, y: 100}
  m_Pivot: {x: 0.5, y: 0.5}
)";

/// The fields that every object starts with, as `model` has them. What is added to an instance is no part of it.
std::string common_fields(const UnityText::Object& model) {
  std::string text = "  m_ObjectHideFlags: 0\n";
  for (const std::string_view key : {"m_PrefabParentObject", "m_CorrespondingSourceObject", "m_PrefabInternal",
                                     "m_PrefabInstance", "m_PrefabAsset"}) {
    if (const std::optional<std::string> value = model.get(key))
      text += fmt::format("  {}: {}\n", key, model.is_stripped() ? local_reference(FileId::None) : *value);
  }
  return text;
}

UnityText::Object& game_object_at(PrefabText& file, const ObjectPlace& place) {
  return place.is_own() ? file.own_object(place.id) : file.object(file.local_id(place, unity::ClassId::GameObject));
}

void list_component(UnityText::Object& game_object, unity::ClassId class_id, FileId id) {
  std::vector<YamlText> items = game_object.items("m_Component");
  // Early Unity 5 files name each entry by its class.
  const bool by_class = unity::to_integer(game_object.get("serializedVersion").value_or("5")) < 5;
  items.emplace_back(
      fmt::format("{}: {}", by_class ? std::to_string(static_cast<int>(class_id)) : "component", local_reference(id)));
  game_object.set_items("m_Component", items);
}

/// uGUI was a DLL until it became a package, and files keep the form they were saved in.
AssetRef script_of(const PrefabText& file, const NewComponent& component) {
  constexpr FileId kScriptId{11500000};
  constexpr std::array<std::string_view, 2> kUguiDlls{"f70555f144d8491a825f0804e09c671c",
                                                      "f5f67c52d1564df4a8936ccd202a3bd8"};
  if (component.script) return {component.script, kScriptId};
  const unity::KnownScript& known = *unity::find_known_script(component.name);
  const auto file_uses = [&](std::string_view name) { return file.mentions(unity::find_known_script(name)->guid); };
  if (component.name == "UIPanel") {
    if (!file_uses("UIPanel") && !file_uses("UISprite") && !file_uses("UILabel") && !file_uses("UITexture"))
      throw InputError("cannot be given a UIPanel, since that script is not in the project");
    return {*Guid::parse(known.guid), kScriptId};
  }
  const auto dll = std::ranges::find_if(kUguiDlls, [&](std::string_view guid) { return file.mentions(guid); });
  if (dll == kUguiDlls.end() && file.form().editor >= EditorVersion{2019, 2})
    return {*Guid::parse(known.guid), kScriptId};
  return {*Guid::parse(dll == kUguiDlls.end() ? kUguiDlls.front() : *dll), FileId{known.dll_id}};
}

std::string_view addable_name(ComponentKind kind) {
  switch (kind) {
    case ComponentKind::Canvas:
      return "Canvas";
    case ComponentKind::CanvasRenderer:
      return "CanvasRenderer";
    case ComponentKind::Raycaster:
      return "GraphicRaycaster";
    case ComponentKind::Image:
      return "Image";
    case ComponentKind::LayoutElement:
      return "LayoutElement";
    case ComponentKind::RectMask:
      return "RectMask2D";
    case ComponentKind::NguiPanel:
      return "UIPanel";
    default:
      throw InputError("what the edits add exists only in the simulation");
  }
}

Guid project_script(const unity::GuidIndex& index, std::string_view name) {
  const auto found =
      std::ranges::find_if(index.assets(), [&](const std::string& path) { return file_name(path) == name; });
  return found == index.assets().end() ? Guid{} : index.guid_of(*found);
}

}  // namespace

NewComponent new_component(const Component& component, const Assets& assets, const unity::GuidIndex& index) {
  const std::string name(addable_name(component.kind()));
  return {name, name == "UIPanel" ? project_script(index, "UIPanel.cs") : Guid{},
          changed_properties(schema::fields_of(*schema::make_component(component.kind())),
                             schema::fields_of(*component.clone()), assets, true)};
}

void add_component(PrefabText& file, const ObjectPlace& game_object, const NewComponent& component) {
  UnityText::Object& owner = game_object_at(file, game_object);
  const unity::ClassId class_id = component.name == "Canvas"           ? unity::ClassId::Canvas
                                  : component.name == "CanvasRenderer" ? unity::ClassId::CanvasRenderer
                                                                       : unity::ClassId::MonoBehaviour;
  std::string body = fmt::format("{}:\n{}  m_GameObject: {}\n",
                                 class_id == unity::ClassId::MonoBehaviour ? "MonoBehaviour" : component.name,
                                 common_fields(owner), local_reference(owner.id()));
  if (class_id == unity::ClassId::Canvas) body += kCanvasFields;
  if (class_id == unity::ClassId::CanvasRenderer) body += "  m_CullTransparentMesh: 0\n";
  // A script's fields that a file lacks take the script's defaults.
  if (class_id == unity::ClassId::MonoBehaviour)
    body +=
        fmt::format("  m_Enabled: 1\n  m_EditorHideFlags: 0\n  m_Script: {}\n  m_Name: \n  m_EditorClassIdentifier: \n",
                    asset_reference(script_of(file, component), 3));
  const FileId id = file.free_id(static_cast<std::uint64_t>(owner.id()) ^ Guid::from_name(component.name).low);
  write_properties(file.add(class_id, id, body), component.properties);
  game_object.is_own() ? list_component(owner, class_id, id) : list_added_component(file, game_object, id);
}

void detach_component(PrefabText& file, const ObjectPlace& game_object, const ObjectPlace& component) {
  if (!component.is_own()) return list_removed_component(file, component);
  if (!game_object.is_own()) return;
  UnityText::Object& owner = file.own_object(game_object.id);
  std::vector<YamlText> items = owner.items("m_Component");
  std::erase_if(items, [&](const YamlText& item) { return listed_id(item) == component.id; });
  owner.set_items("m_Component", items);
}

FileId add_object(PrefabText& file, const NewObject& object) {
  const UnityText::Object& model = game_object_at(file, object.neighbour);
  const FileId id = file.free_id(object.seed);
  UnityText::Object& added =
      file.add(unity::ClassId::GameObject, id,
               fmt::format("GameObject:\n{}  serializedVersion: {}\n  m_Component: []\n  m_Layer: {}\n  m_Name: {}\n  "
                           "m_TagString: Untagged\n  m_IsActive: 1\n",
                           common_fields(model),
                           model.get("serializedVersion").value_or(model.get("m_PrefabParentObject") ? "5" : "6"),
                           model.get("m_Layer").value_or("5"), to_scalar(object.name)));
  const FileId transform = file.free_id(static_cast<std::uint64_t>(id));
  write_properties(file.add(unity::ClassId::RectTransform, transform,
                            fmt::format("RectTransform:\n{}  m_GameObject: {}\n{}", common_fields(model),
                                        local_reference(id), kRectFields)),
                   object.transform);
  list_component(added, unity::ClassId::RectTransform, transform);
  for (const NewComponent& component : object.components) add_component(file, {id}, component);
  return transform;
}

}  // namespace drydraw::writeback
