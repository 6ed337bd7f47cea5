#include "tests/support/fix_support.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace drydraw {

int calls_of(const TempProject& project, const std::string& file) {
  return project.screen(file).at("draw_calls").get<int>();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string variant_of(std::string_view source, const std::string& overrides) {
  return fmt::format(
      "{}--- !u!1001 &77\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {{fileID: 0}}\n    "
      "m_Modifications:{}\n    m_RemovedComponents: []\n  m_SourcePrefab: {}\n",
      kUnityHeader, overrides, ref_to(source, 100100000));
}

std::string override_entry(std::string_view source, PrefabWriter::Id target, std::string_view property, int value) {
  return fmt::format(
      "\n    - target: {}\n      propertyPath: {}\n      value: {}\n      objectReference: {{fileID: 0}}",
      ref_to(source, target), property, value);
}

void use_editor(const TempProject& project, std::string_view version, int packer_mode) {
  project.write("ProjectSettings/ProjectVersion.txt", fmt::format("m_EditorVersion: {}\n", version));
  project.write("ProjectSettings/EditorSettings.asset",
                std::string(kUnityHeader) +
                    unity_object(159, 1, "EditorSettings", fmt::format("m_SpritePackerMode: {}", packer_mode)));
}

}  // namespace drydraw
