#include "analyzer/writeback/atlas_files.h"

#include <fmt/core.h>

#include "analyzer/unity/project.h"
#include "analyzer/workspace/sprite_packer.h"
#include "analyzer/writeback/import_rewrite.h"
#include "analyzer/writeback/unity_text.h"

namespace drydraw::writeback {

namespace {

/// From here on, a v2 atlas keeps its settings in its .meta.
constexpr EditorVersion kV2SettingsInMeta{2022, 1};
constexpr std::string_view kEditorSettings = "ProjectSettings/EditorSettings.asset";

/// Rotation and tight packing are off, since both break uGUI's quads.
constexpr std::string_view kAtlasSettings = R"(
textureSettings:
  serializedVersion: 2
  anisoLevel: 1
  compressionQuality: 50
  maxTextureSize: 2048
  textureCompression: 0
  filterMode: 1
  generateMipMaps: 0
  readable: 0
  crunchedCompression: 0
  sRGB: 1
platformSettings: []
packingSettings:
  serializedVersion: 2
  padding: 4
  blockOffset: 1
  allowAlphaSplitting: 0
  enableRotation: 0
  enableTightPacking: 0
variantMultiplier: 1
bindAsDefault: 1)";

const ProjectSettings& settings_of(const Workspace& workspace) {
  return workspace.project().settings(workspace.device().platform);
}

}  // namespace

Rewrite packer_mode_rewrite(SpritePacker packer) {
  return {std::string(kEditorSettings), {}, [packer](const std::optional<std::string>& text) {
            UnityText file(text.value_or(""));
            file.first().set("m_SpritePackerMode", packer == SpritePacker::Tags      ? "2"
                                                   : packer == SpritePacker::AtlasV1 ? "4"
                                                                                     : "5");
            return file.text();
          }};
}

void switch_packer_on(const Workspace& workspace, Rewrites& rewrites) {
  const SpritePacker packer = packer_for_new_atlases(workspace);
  if (settings_of(workspace).packer == packer || settings_of(workspace).packer == SpritePacker::Unknown) return;
  const std::vector<std::string> dormant =
      workspace.project().index().assets_of_type(packer == SpritePacker::AtlasV2 ? ".spriteatlasv2" : ".spriteatlas");
  if (!dormant.empty() && packer != SpritePacker::Tags)
    throw InputError("turning the Sprite Packer on would wake " + dormant.front() +
                     "; `drydraw atlas plan --unsafe` plans with that");
  rewrites.push_back(packer_mode_rewrite(packer));
}

bool new_atlas_settings_in_meta(const Workspace& workspace) {
  return packer_for_new_atlases(workspace) == SpritePacker::AtlasV2 &&
         settings_of(workspace).target.editor >= kV2SettingsInMeta;
}

std::string new_atlas_path(const Workspace& workspace, const std::string& name) {
  const std::string extension =
      packer_for_new_atlases(workspace) == SpritePacker::AtlasV2 ? ".spriteatlasv2" : ".spriteatlas";
  const std::string path =
      (contains(name, "/") ? name : "Assets/Atlases/" + name) + (name.ends_with(extension) ? "" : extension);
  const bool odd = std::ranges::any_of(path, [](unsigned char letter) {
    return letter < ' ' || contains("\\:*?\"<>|", std::string(1, static_cast<char>(letter)));
  });
  if (odd || !path.starts_with("Assets/") || contains(path, "/.") || contains(path, "//"))
    throw InputError(fmt::format("'{}' cannot name an atlas below Assets", name));
  return in_project_case(workspace, path);
}

Rewrites new_atlas_rewrites(const Workspace& workspace, const std::string& path, Guid guid) {
  constexpr std::string_view kStart = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
  const bool v2 = packer_for_new_atlases(workspace) == SpritePacker::AtlasV2;
  const bool settings_in_meta = new_atlas_settings_in_meta(workspace);
  const std::string data =
      settings_in_meta ? "" : "\n    serializedVersion: 2" + with_newline(kAtlasSettings, "\n    ");
  const std::string type =
      v2 ? fmt::format("{} &1\nSpriteAtlasAsset", static_cast<int>(unity::ClassId::SpriteAtlasAsset))
         : fmt::format("{} &{}\nSpriteAtlas", static_cast<int>(unity::ClassId::SpriteAtlas),
                       static_cast<std::int64_t>(kAtlasId));
  const std::string name = to_scalar(file_stem(path));
  const std::string asset = fmt::format(
      "{}--- !u!{}:\n  m_ObjectHideFlags: 0\n  m_Name: {}\n{}  {}:{}\n    packables: []\n  m_MasterAtlas: {{fileID: "
      "0}}\n{}  m_IsVariant: 0\n",
      kStart, type, v2 ? "" : name, settings_in_meta ? "  serializedVersion: 2\n" : "", atlas_data_path(v2), data,
      v2 ? "" : "  m_PackedSprites: []\n  m_PackedSpriteNamesToIndex: []\n  m_Tag: " + name + '\n');
  const std::string importer =
      v2 ? "SpriteAtlasImporter:\n  externalObjects: {}" +
               (settings_in_meta ? with_newline(kAtlasSettings, "\n  ") : "")
         : fmt::format("NativeFormatImporter:\n  externalObjects: {{}}\n  mainObjectFileID: {}",
                       static_cast<std::int64_t>(kAtlasId));
  if (const std::string* taken = workspace.project().index().path_of(guid))
    throw InputError(fmt::format("{} has the GUID that {} would get", *taken, path));
  Rewrites rewrites{new_file(path, asset), new_file(path + ".meta", meta_text(guid, importer))};
  add_folder_metas(workspace, folder_of(path), rewrites);
  switch_packer_on(workspace, rewrites);
  return rewrites;
}

Rewrite packing_tag_rewrite(const std::string& image, const std::string& tag) {
  return {image + ".meta", {}, [tag](const std::optional<std::string>& text) {
            YamlText meta(text.value_or(""));
            meta.set("TextureImporter.spritePackingTag", to_scalar(tag));
            return meta.text();
          }};
}

}  // namespace drydraw::writeback
