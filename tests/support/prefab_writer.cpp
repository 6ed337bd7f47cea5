#include "tests/support/prefab_writer.h"

#include <fmt/core.h>

#include "analyzer/unity/known_scripts.h"
#include "tests/support/temp_project.h"

namespace drydraw {

std::string unity_object(int class_id, std::int64_t id, std::string_view type, std::string_view fields) {
  std::string text = fmt::format("--- !u!{} &{}\n{}:\n", class_id, id, type);
  while (!fields.empty()) {
    const std::string_view line = fields.substr(0, fields.find('\n'));
    if (!line.empty()) text += fmt::format("  {}\n", line);
    fields.remove_prefix(std::min(fields.size(), line.size() + 1));
  }
  return text;
}

std::string local_ref(std::int64_t id) { return fmt::format("{{fileID: {}}}", id); }

PrefabWriter::Id PrefabWriter::rect(Id parent, std::string_view name, Rect rect, std::string_view fields) {
  objects_.push_back({parent, std::string(name), 224,
                      fmt::format("{}\nm_AnchorMin: {{x: 0, y: 1}}\nm_AnchorMax: {{x: 0, y: 1}}\nm_AnchoredPosition: "
                                  "{{x: {}, y: {}}}\nm_SizeDelta: {{x: {}, y: {}}}\nm_Pivot: {{x: 0, y: 1}}",
                                  fields, rect.position.x, -rect.position.y, rect.size.x, rect.size.y)});
  return 100 * std::ssize(objects_);
}

PrefabWriter::Id PrefabWriter::object(Id parent, std::string_view name, Vec2 position) {
  objects_.push_back(
      {parent, std::string(name), 4, fmt::format("m_LocalPosition: {{x: {}, y: {}, z: 0}}", position.x, position.y)});
  return 100 * std::ssize(objects_);
}

PrefabWriter::Id PrefabWriter::native(Id owner, int class_id, std::string_view type, std::string_view fields) {
  const Id id = owner + 2 + std::ssize(find(owner).components);
  find(owner).components.push_back(
      unity_object(class_id, id, type, fmt::format("m_GameObject: {}\n{}\nm_Enabled: 1", local_ref(owner), fields)));
  return id;
}

PrefabWriter::Id PrefabWriter::script(Id owner, std::string_view name, std::string_view fields) {
  const unity::KnownScript* known = unity::find_known_script(name);
  return native(owner, 114, "MonoBehaviour",
                fmt::format("m_Script: {{fileID: 11500000, guid: {}, type: 3}}\n{}",
                            known == nullptr ? name : known->guid, fields));
}

PrefabWriter::Id PrefabWriter::image(Id parent, std::string_view name, Rect rect, std::string_view sprite,
                                     std::string_view fields) {
  const Id id = this->rect(parent, name, rect);
  script(id, "Image", fmt::format("{}\nm_Sprite: {}", fields, sprite.empty() ? local_ref(0) : sprite_ref(sprite)));
  return id;
}

PrefabWriter::Id PrefabWriter::text(Id parent, std::string_view name, Rect rect, std::string_view text, int size) {
  const Id id = this->rect(parent, name, rect);
  script(id, "Text",
         fmt::format("m_FontData:\n  m_Font: {{fileID: 10102, guid: 0000000000000000e000000000000000, type: 0}}\n  "
                     "m_FontSize: {}\nm_Text: {}",
                     size, text));
  return id;
}

std::string PrefabWriter::str() const {
  std::vector<std::string> children(objects_.size() + 1);
  for (Id index = 0; index < std::ssize(objects_); ++index)
    children[objects_[index].parent / 100] += "\n- " + local_ref(100 * index + 101);
  std::string text(kUnityHeader);
  for (Id index = 0; index < std::ssize(objects_); ++index) {
    const Object& object = objects_[index];
    const Id id = 100 * (index + 1);
    std::string listed;
    for (Id part = 1; part <= std::ssize(object.components) + 1; ++part)
      listed += "\n- component: " + local_ref(id + part);
    text +=
        unity_object(1, id, "GameObject",
                     fmt::format("m_Component:{}\nm_Name: {}\nm_IsActive: {:d}", listed, object.name, object.active));
    text += unity_object(object.class_id, id + 1, object.class_id == 4 ? "Transform" : "RectTransform",
                         fmt::format("m_GameObject: {}\n{}\nm_Children:{}\nm_Father: {}", local_ref(id),
                                     object.transform, children[index + 1].empty() ? " []" : children[index + 1],
                                     local_ref(object.parent == kRoot ? 0 : object.parent + 1)));
    for (const std::string& component : object.components) text += component;
  }
  return text;
}

}  // namespace drydraw
