#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "models/base/geometry.h"

namespace drydraw {

/// Writes prefabs in Unity's text form. An object's id is a multiple of 100; its transform is the next id,
/// and its components follow. `fields` are YAML lines without their indentation.
class PrefabWriter {
 public:
  using Id = std::int64_t;
  static constexpr Id kRoot = 0;

  /// A RectTransform at `rect` from its parent's top left, y down. `fields` win over what that implies.
  Id rect(Id parent, std::string_view name, Rect rect = {{0, 0}, {100, 100}}, std::string_view fields = "");
  /// A plain Transform.
  Id object(Id parent, std::string_view name, Vec2 position = {});
  /// A script of known_scripts(), such as "Image" or "UISprite", or else a GUID. Returns the component's id.
  Id script(Id owner, std::string_view name, std::string_view fields = "");
  Id native(Id owner, int class_id, std::string_view type, std::string_view fields = "");
  Id canvas(Id owner, std::string_view fields = "") { return native(owner, 223, "Canvas", fields); }
  /// A rect with an Image. `sprite` is an image's path; empty for none.
  Id image(Id parent, std::string_view name, Rect rect, std::string_view sprite = "", std::string_view fields = "");
  /// A rect with a Text in the default font.
  Id text(Id parent, std::string_view name, Rect rect, std::string_view text, int size = 20);
  void deactivate(Id id) { find(id).active = false; }

  std::string str() const;

 private:
  struct Object {
    Id parent;
    std::string name;
    int class_id;
    std::string transform;
    bool active = true;
    std::vector<std::string> components;
  };

  Object& find(Id id) { return objects_.at(id / 100 - 1); }

  std::vector<Object> objects_;
};

constexpr std::string_view kUnityHeader = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
/// One object of a Unity file.
std::string unity_object(int class_id, std::int64_t id, std::string_view type, std::string_view fields);
std::string local_ref(std::int64_t id);

}  // namespace drydraw
