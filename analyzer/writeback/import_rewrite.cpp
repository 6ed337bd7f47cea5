#include "analyzer/writeback/import_rewrite.h"

#include <fmt/core.h>

#include "analyzer/unity/texture_meta.h"
#include "analyzer/writeback/unity_text.h"

namespace drydraw::writeback {

namespace {

/// In a .meta, and in an atlas file.
struct PlatformKey {
  std::string_view in_meta;
  std::string_view in_atlas;

  std::string_view spelled(bool atlas) const { return atlas ? in_atlas : in_meta; }
};

constexpr PlatformKey kTargetKey{"buildTarget", "m_BuildTarget"};
constexpr PlatformKey kOverriddenKey{"overridden", "m_Overridden"};
constexpr std::array<std::string_view, 4> kBuildTargets{"Android", "iPhone", "Standalone", "WebGL"};

std::vector<std::pair<PlatformKey, int>> platform_values(const ImportSettings& settings) {
  return {{{"maxTextureSize", "m_MaxTextureSize"}, settings.max_size},
          {{"textureFormat", "m_TextureFormat"}, static_cast<int>(settings.format)},
          {{"textureCompression", "m_TextureCompression"}, static_cast<int>(settings.compression)},
          {{"crunchedCompression", "m_CrunchedCompression"}, settings.crunched ? 1 : 0},
          {{"allowsAlphaSplitting", "m_AllowsAlphaSplitting"}, settings.split_alpha ? 1 : 0}};
}

YamlText& platform_entry(std::vector<YamlText>& entries, const ImportChange& change, bool atlas,
                         const std::string& extra_fields) {
  // A new entry has the version of the others. Version 4 came with Unity 6, which knows iOS by that name alone.
  const std::optional<std::string> version = entries.empty() ? std::nullopt : entries.front().get("serializedVersion");
  const bool says_ios =
      change.platform == Platform::Ios && (version ? unity::to_integer(*version) >= 4 : change.editor.major >= 6000);
  const auto found = std::ranges::find_if(entries, [&](const YamlText& entry) {
    const std::string target = entry.get(kTargetKey.spelled(atlas)).value_or("");
    return says_ios ? target == "iOS" : unity::names_platform(target, change.platform);
  });
  if (found != entries.end()) return *found;
  return entries.emplace_back(
      fmt::format("{}{}: {}\n{}", version ? "serializedVersion: " + *version + '\n' : "", kTargetKey.spelled(atlas),
                  says_ios ? "iOS" : kBuildTargets[static_cast<std::size_t>(change.platform)], extra_fields));
}

template <class Text>
void override_platform(Text& text, const std::string& list, const ImportChange& change, bool atlas) {
  if (!change.changes_platform_settings()) return;
  std::vector<YamlText> entries = text.items(list);
  YamlText& entry =
      platform_entry(entries, change, atlas, atlas ? "m_CompressionQuality: 50" : "compressionQuality: 50");
  for (const auto& [key, value] : platform_values(change.after)) entry.set(key.spelled(atlas), std::to_string(value));
  entry.set(kOverriddenKey.spelled(atlas), "1");
  text.set_items(list, entries);
}

/// Before Unity 5.5, a negative format stood for a kind of compression.
void override_old_platform(YamlText& meta, const ImportChange& change) {
  constexpr std::string_view kList = "TextureImporter.buildTargetSettings";
  if (!change.changes_platform_settings()) return;
  std::vector<YamlText> entries = meta.items(kList);
  YamlText& entry = platform_entry(entries, change, false, "compressionQuality: 50");
  const int automatic = change.after.compression == ImportSettings::Compression::None         ? -3
                        : change.after.compression == ImportSettings::Compression::SixteenBit ? -2
                        : change.after.crunched                                               ? -5
                                                                                              : -1;
  entry.set("maxTextureSize", std::to_string(change.after.max_size));
  entry.set("textureFormat",
            std::to_string(change.after.format == TextureFormat::Automatic ? automatic
                                                                           : static_cast<int>(change.after.format)));
  entry.set("allowsAlphaSplitting", change.after.split_alpha ? "1" : "0");
  meta.set_items(kList, entries);
}

template <class Text>
void set_switches(Text& text, const std::string& mipmaps, const std::string& readable, const ImportChange& change) {
  if (change.before.mipmaps != change.after.mipmaps) text.set(mipmaps, change.after.mipmaps ? "1" : "0");
  if (change.before.readable != change.after.readable) text.set(readable, change.after.readable ? "1" : "0");
}

template <class Text>
void change_atlas_settings(Text& text, const std::string& root, const ImportChange& change, bool in_atlas) {
  set_switches(text, root + ".textureSettings.generateMipMaps", root + ".textureSettings.readable", change);
  override_platform(text, root + ".platformSettings", change, in_atlas);
  if (change.before.packs_tightly == change.after.packs_tightly) return;
  const std::string packing =
      root + (text.get(root + ".packingParameters") ? ".packingParameters" : ".packingSettings");
  for (const char* key : {".enableRotation", ".enableTightPacking"})
    text.set(packing + key, change.after.packs_tightly ? "1" : "0");
}

}  // namespace

bool ImportChange::changes_platform_settings() const {
  const auto value = &std::pair<PlatformKey, int>::second;
  return !std::ranges::equal(platform_values(before), platform_values(after), {}, value, value);
}

std::string atlas_data_path(bool v2) { return v2 ? "m_ImporterData" : "m_EditorData"; }

std::string rewrite_image_meta(const std::string& text, const ImportChange& change) {
  YamlText meta(text);
  if (!meta.get("TextureImporter")) throw InputError("has no texture import settings");
  set_switches(meta, "TextureImporter.mipmaps.enableMipMap", "TextureImporter.isReadable", change);
  if (meta.get("TextureImporter.platformSettings")) {
    override_platform(meta, "TextureImporter.platformSettings", change, false);
  } else {
    override_old_platform(meta, change);
  }
  return meta.text();
}

std::string rewrite_atlas_settings(const std::string& text, const ImportChange& change) {
  if (text.find("%YAML") == std::string::npos) {
    YamlText meta(text);
    change_atlas_settings(meta, "SpriteAtlasImporter", change, false);
    return meta.text();
  }
  UnityText file(text);
  change_atlas_settings(file.first(), atlas_data_path(file.first().class_id() == unity::ClassId::SpriteAtlasAsset),
                        change, true);
  return file.text();
}

}  // namespace drydraw::writeback
