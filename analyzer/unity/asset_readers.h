#pragma once

#include "analyzer/source/source.h"
#include "analyzer/unity/project_assets.h"

// Each kind of asset is read in a source file of its own.
// From an image and its .meta to a texture and sprites.

namespace drydraw::unity {

/// A TextMeshPro font or sprite asset, an NGUI font or a custom Unity font; nothing for any other object.
std::optional<Font> read_font_asset(YamlNode fields, Guid own);
TmpSettings read_tmp_settings(YamlNode fields);

/// A TrueType or OpenType font, in ems. Throws InputError.
Font read_font_file(std::string bytes);

Material read_material(YamlNode fields, Guid own);
/// A shader's text with the project's files that it includes, and without comments. Nothing when it cannot be read.
std::optional<std::string> read_shader_code(const Source& source, const std::string& path);
/// Of its first SubShader; 0 for a surface shader, whose passes Unity generates.
int count_passes(std::string_view shader_code);

/// Nothing, with the reason in `unknown` and in the project's problems, when the image cannot be read.
std::optional<images::ImageFacts> image_facts(const Project& project, const std::string& path, bool with_margin,
                                              std::string& unknown);
Texture texture_of_image(const Project& project, Guid guid, const std::string& path, Platform platform);
/// As they are before any atlas packs them.
std::vector<Sprite> sprites_of_image(const Project& project, Guid guid, const std::string& path);

/// What a reference to `ref` keeps loaded, one step deep.
Holdings find_holdings(const ProjectAssets& assets, AssetRef ref);

}  // namespace drydraw::unity
