#include "analyzer/unity/project_settings.h"

#include <charconv>

#include "analyzer/unity/unity_file.h"

namespace drydraw::unity {

namespace {

void read_settings_file(const Source& source, const std::string& name, ProblemLog& problems,
                        const std::function<void(YamlNode)>& read) {
  const std::string path = "ProjectSettings/" + name;
  try {
    const std::optional<std::string> text = read_content(source, path);
    if (!text) return;
    YamlTree tree;
    read(name.ends_with(".txt") ? tree.parse(*text) : split_objects(*text).front().parse(tree));
  } catch (const InputError& error) {
    problems.add({path, error.line(), std::string(error.what()) + "; Unity's defaults are assumed", error.fault()});
  }
}

EditorVersion parse_version(std::string_view text) {
  const auto major = static_cast<int>(to_integer(text.substr(0, 4)));
  const auto number_after = [&](std::size_t dot) {
    const std::string_view rest = text.substr(dot == std::string_view::npos ? text.size() : dot + 1, 3);
    return static_cast<int>(to_integer(rest.substr(0, rest.find_first_not_of("0123456789"))));
  };
  const std::size_t dot = text.find('.');
  return major == 0 ? EditorVersion{} : EditorVersion{major, number_after(dot), number_after(text.find('.', dot + 1))};
}

BuildTarget::Family default_family(YamlNode player, Platform platform) {
  for (const YamlNode entry : player["m_BuildTargetDefaultTextureCompressionFormat"]) {
    if (!names_platform(entry["m_BuildTarget"].raw(), platform)) continue;
    // The later form is a list of little-endian words in hex; the first is the default.
    const std::int64_t value = entry["m_Format"].integer(to_integer(entry["m_Formats"].raw().substr(0, 2)));
    if (value > 0 && value <= static_cast<int>(BuildTarget::Family::DxtRgtc))
      return static_cast<BuildTarget::Family>(value);
  }
  return BuildTarget::Family::Unset;
}

bool is_portrait(YamlNode player) {
  constexpr int kAutoRotation = 4;
  const int orientation = player["defaultScreenOrientation"].whole(kAutoRotation);
  if (orientation != kAutoRotation) return orientation <= 1;
  const bool landscape =
      player["allowedAutorotateToLandscapeLeft"].flag(true) || player["allowedAutorotateToLandscapeRight"].flag(true);
  return !landscape &&
         (player["allowedAutorotateToPortrait"].flag() || player["allowedAutorotateToPortraitUpsideDown"].flag());
}

SpritePacker packer_of(int mode) {
  constexpr std::array kPackers{SpritePacker::Off, SpritePacker::Tags, SpritePacker::AtlasV1, SpritePacker::AtlasV2};
  return kPackers[std::clamp((mode + 1) / 2, 0, 3)];
}

}  // namespace

ProjectSettings read_project_settings(const Source& source, Platform platform, ProblemLog& problems) {
  ProjectSettings settings;
  settings.target.platform = platform;
  read_settings_file(source, "ProjectVersion.txt", problems,
                     [&](YamlNode file) { settings.target.editor = parse_version(file["m_EditorVersion"].raw()); });
  read_settings_file(source, "ProjectSettings.asset", problems, [&](YamlNode player) {
    settings.target.family = default_family(player, platform);
    settings.portrait = is_portrait(player);
    settings.linear_color = player["m_ActiveColorSpace"].flag();
  });
  settings.packer = SpritePacker::Unknown;
  read_settings_file(source, "EditorSettings.asset", problems, [&](YamlNode editor) {
    if (editor["m_SpritePackerMode"]) settings.packer = packer_of(editor["m_SpritePackerMode"].whole());
  });
  read_settings_file(source, "TagManager.asset", problems, [&](YamlNode tags) {
    for (const YamlNode layer : tags["m_SortingLayers"])
      settings.sorting_layers.push_back(static_cast<int>(layer["uniqueID"].integer()));
  });
  return settings;
}

}  // namespace drydraw::unity
