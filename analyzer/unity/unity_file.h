#pragma once

#include "analyzer/unity/yaml.h"
#include "models/ui/assets.h"
#include "models/ui/screen.h"

namespace drydraw::unity {

/// Unity's class ids.
enum class ClassId {
  GameObject = 1,
  Transform = 4,
  Camera = 20,
  Material = 21,
  MeshRenderer = 23,
  Texture2D = 28,
  BoxCollider2D = 61,
  BoxCollider = 65,
  AnimationClip = 74,
  RenderTexture = 84,
  AnimatorController = 91,
  Animator = 95,
  Animation = 111,
  MonoBehaviour = 114,
  BlendTree = 206,
  Sprite = 213,
  AnimatorOverrideController = 221,
  CanvasRenderer = 222,
  Canvas = 223,
  RectTransform = 224,
  CanvasGroup = 225,
  PrefabInstance = 1001,
  AnimatorTransition = 1101,
  AnimatorState = 1102,
  AnimatorStateMachine = 1107,
  SpriteAtlasAsset = 612988286,
  SpriteAtlas = 687078895,
  SceneRoots = 1660057539,
};

/// One object of a text asset, not yet parsed.
struct UnityObject {
  ClassId class_id{};
  FileId id = FileId::None;
  /// It stands for an object of a prefab instance.
  bool stripped = false;
  /// Of the `--- !u!` header.
  int line = 0;
  /// From the line after the header up to the next header.
  std::string_view body;

  /// The fields, below the type's name.
  YamlNode parse(YamlTree& tree) const { return tree.parse(body, line + 1).first(); }
};

/// Throws InputError for a file that is empty, binary or in a merge conflict.
std::vector<UnityObject> split_objects(std::string_view text);

using ReferenceFilter = std::function<bool(AssetRef)>;
/// Every reference in an object that makes Unity load its target. Those without a GUID get `own`.
std::vector<HeldAsset> find_references(YamlNode object, Guid own, const ReferenceFilter& keeps = {});
/// False for properties that only the Editor follows, or that can lead to no texture.
bool loads_its_target(std::string_view property);

}  // namespace drydraw::unity
