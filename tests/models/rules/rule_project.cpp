#include "tests/models/rules/rule_project.h"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "analyzer/source/working_tree.h"
#include "analyzer/survey/survey.h"

namespace drydraw::rules {

namespace {

std::string screen_file(const std::string& name) {
  return "Assets/" + name + (name.ends_with(".unity") ? "" : ".prefab");
}

}  // namespace

RuleProject::RuleProject() {
  write("ProjectSettings/EditorSettings.asset",
        std::string(kUnityHeader) + unity_object(159, 1, "EditorSettings", "m_SpritePackerMode: 4"));
}

void RuleProject::ugui(const std::string& name, const std::function<void(PrefabWriter&, Id)>& build) const {
  PrefabWriter prefab;
  const Id root = prefab.rect(PrefabWriter::kRoot, "Root");
  prefab.canvas(root);
  build(prefab, root);
  add_asset(screen_file(name), prefab.str());
}

void RuleProject::ngui(const std::string& name, const std::function<void(PrefabWriter&, Id)>& build) const {
  PrefabWriter prefab;
  const Id root = prefab.object(PrefabWriter::kRoot, "Root");
  prefab.script(root, "UIPanel");
  build(prefab, root);
  add_asset(screen_file(name), prefab.str());
}

std::string RuleProject::picture(const std::string& name, PixelSize size, std::string_view settings_lines, int format,
                                 bool alpha) const {
  std::string path = "Assets/" + name + ".png";
  add_asset(path, make_png(size.width, size.height, alpha),
            fmt::format("TextureImporter:\n{}  textureType: 8\n  spriteMode: 1\n  platformSettings:\n  - buildTarget: "
                        "Android\n    maxTextureSize: 2048\n    textureFormat: {}\n    overridden: 1\n",
                        settings_lines, format));
  return path;
}

void RuleProject::atlas(const std::string& name, const std::vector<std::string>& sprites, int max_size) const {
  std::string fields = fmt::format(
      "m_Name: {}\nm_EditorData:\n  platformSettings:\n  - m_BuildTarget: DefaultTexturePlatform\n    "
      "m_MaxTextureSize: {}\n    m_TextureCompression: 1\n  packables:",
      name, max_size);
  for (const std::string& sprite : sprites) fields += "\n  - " + ref_to(sprite, 2800000);
  add_asset("Assets/" + name + ".spriteatlas",
            std::string(kUnityHeader) + unity_object(687078895, 4343727234628468602, "SpriteAtlas", fields));
}

std::string RuleProject::ngui_atlas(const std::string& name, int texture_side, int sprite_side) const {
  const std::string texture = picture(name, {texture_side, texture_side});
  const std::string material = "Assets/" + name + ".mat";
  add_asset(material, std::string(kUnityHeader) +
                          unity_object(21, 2100000, "Material",
                                       "m_SavedProperties:\n  m_TexEnvs:\n  - _MainTex:\n      m_Texture: " +
                                           ref_to(texture, 2800000)));
  std::string fields = "m_Script: {fileID: 11500000, guid: 125b9f6e6906d6e4897a443b3c12729c, type: 3}\nmaterial: " +
                       ref_to(material, 2100000) + "\nmSprites:";
  for (const char* sprite : {"a", "b"})
    fields += fmt::format("\n- name: {0}\n  x: 0\n  y: 0\n  width: {1}\n  height: {1}", sprite, sprite_side);
  const std::string path = "Assets/" + name + ".asset";
  add_asset(path, std::string(kUnityHeader) + unity_object(114, 11400000, "MonoBehaviour", fields));
  return ref_to(path, 11400000);
}

std::string RuleProject::controller(const std::string& name, std::string_view curves) const {
  const std::string clip = "Assets/" + name + ".anim";
  const std::string path = "Assets/" + name + ".controller";
  add_asset(clip, std::string(kUnityHeader) + unity_object(74, 7400000, "AnimationClip", curves));
  add_asset(path,
            std::string(kUnityHeader) +
                unity_object(91, 9100000, "AnimatorController", "m_AnimatorLayers:\n- m_StateMachine: {fileID: 1}") +
                unity_object(1107, 1, "AnimatorStateMachine", "m_DefaultState: {fileID: 2}") +
                unity_object(1102, 2, "AnimatorState", "m_Motion: " + ref_to(clip, 7400000)));
  return ref_to(path, 9100000);
}

std::vector<Finding> RuleProject::findings() const {
  const Workspace workspace(std::make_shared<WorkingTree>(root()), {});
  return merge_findings(
      survey::take_survey(workspace, survey::Scope::of_paths(workspace), workspace.device(), {{every_rule}})
          .findings());
}

std::vector<Finding> RuleProject::expect_only_guilty(std::string_view rule) const {
  std::set<std::string> guilty;
  for (const auto& entry : std::filesystem::directory_iterator(root() / "Assets")) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with("Guilty") && !name.ends_with(".meta")) guilty.insert("Assets/" + name);
  }
  std::vector<Finding> found = findings();
  std::erase_if(found, [&](const Finding& finding) { return finding.rule != rule; });
  std::set<std::string> reported;
  for (const Finding& finding : found) {
    reported.insert(finding.file);
    reported.insert(finding.also_affects.begin(), finding.also_affects.end());
    if (!finding.edits.empty()) expect_saving(*this, finding.file, json_of(finding.edits), json_of(finding.saving));
  }
  EXPECT_FALSE(guilty.empty());
  EXPECT_EQ(reported, guilty) << rule;
  return found;
}

void expect_saving(const TempProject& project, const std::string& file, const Json& edits, const Json& saving) {
  project.write("edits.json", Json{{"edits", edits}}.dump());
  const Json result = project.json({"whatif", file, "--edits", "edits.json"});
  for (const char* figure : {"draw_calls", "texture_bytes", "texture_bytes_known", "vertices", "rebuild_vertices"}) {
    const Json& before = result.at("before").at(figure);
    const Json& after = result.at("after").at(figure);
    const Json gained =
        before.is_null() || after.is_null() ? Json() : Json(before.get<std::int64_t>() - after.get<std::int64_t>());
    EXPECT_EQ(saving.at(figure), gained) << file << ' ' << figure << ' ' << edits.dump();
  }
}

PrefabWriter::Id ngui_sprite(PrefabWriter& prefab, PrefabWriter::Id parent, std::string_view name, Vec2 position,
                             const std::string& atlas, const std::string& fields) {
  const PrefabWriter::Id id = prefab.object(parent, name, position);
  prefab.script(id, "UISprite", fields + "\nmAtlas: " + atlas + "\nmSpriteName: a\nmWidth: 50\nmHeight: 50");
  return id;
}

}  // namespace drydraw::rules
