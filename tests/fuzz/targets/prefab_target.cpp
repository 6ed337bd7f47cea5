#include <fmt/core.h>

#include "analyzer/survey/survey.h"
#include "analyzer/unity/known_scripts.h"
#include "models/base/strings.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/prefab_writer.h"
#include "tests/support/temp_project.h"

namespace drydraw {

namespace {

constexpr const char* kFuzzedPrefab = "Assets/Fuzz.prefab";
constexpr std::string_view kNextFile = "\n=== ";
constexpr PrefabWriter::Id kLinkedRect = 301;

void put_asset(MemorySource& files, const std::string& path, std::string_view content) {
  files.put(path, std::string(content));
  if (!path.ends_with(".meta") && !files.has(path + ".meta")) files.put(path + ".meta", "guid: " + guid_of(path));
}

std::string demo_text(const std::string& path) { return demo_files().read(path, Source::kWhole).value(); }

std::string demo_ref(const std::string& path, std::int64_t id) {
  constexpr std::string_view kLabel = "guid: ";
  const std::string meta = demo_text(path + ".meta");
  return fmt::format("{{fileID: {}, guid: {}, type: 3}}", id, meta.substr(meta.find(kLabel) + kLabel.size(), 32));
}

/// A field's value in Unity's form: its default, or something that draws.
struct SeedValue {
  std::string_view attribute;

  std::string operator()(const bool* value) const { return *value ? "1" : "0"; }
  std::string operator()(const int* value) const { return std::to_string(*value); }
  std::string operator()(const float* value) const { return fmt::format("{}", *value); }
  std::string operator()(const std::string* /*value*/) const { return attribute == "sprite" ? "card" : "Ab cd"; }
  std::string operator()(const Link* /*value*/) const { return local_ref(kLinkedRect); }
  std::string operator()(const schema::Choice& value) const { return std::to_string(value.get(value.value)); }

  std::string operator()(const AssetRef* /*value*/) const {
    if (attribute == "atlas") return demo_ref("Assets/Art/Leaderboard/LeaderboardAtlas.asset", 11400000);
    if (attribute == "sprite") return demo_ref("Assets/Art/Common/card.png", 21300000);
    if (attribute == "texture") return demo_ref("Assets/Art/Items/key.png", 2800000);
    return contains(attribute, "font") ? "{fileID: 10102, guid: 0000000000000000e000000000000000}" : local_ref(0);
  }

  std::string operator()(const schema::Floats& value) const {
    std::string text;
    for (int part = 0; part < value.count; ++part)
      text += fmt::format("{}{}: {}", part == 0 ? "{" : ", ", "xyzw"[part], *value.parts[part]);
    return text + '}';
  }
};

std::string every_field(Component& component) {
  std::map<std::string_view, std::string> groups;
  for (const schema::Field& field : schema::fields_of(component)) {
    if (field.unity.empty()) continue;
    const std::string value = std::visit(SeedValue{field.xml}, field.slot);
    const std::size_t dot = field.unity.find('.');
    groups[field.unity.substr(0, dot)] +=
        dot == std::string_view::npos ? ' ' + value : fmt::format("\n  {}: {}", field.unity.substr(dot + 1), value);
  }
  std::string text;
  for (const auto& [key, value] : groups) text += fmt::format("{}:{}\n", key, value);
  return text;
}

/// The script with all its fields, above two graphics of its own system.
std::string prefab_with(const unity::KnownScript& script) {
  const bool ngui = script.name.starts_with("UI") || script.name.starts_with("Tween");
  PrefabWriter prefab;
  const auto add = [&](PrefabWriter::Id parent, std::string_view name) {
    const PrefabWriter::Id id = ngui ? prefab.object(parent, name) : prefab.rect(parent, name);
    prefab.script(id, name, every_field(*unity::find_known_script(name)->make()));
    return id;
  };
  const PrefabWriter::Id root = add(PrefabWriter::kRoot, ngui ? "UIPanel" : "CanvasScaler");
  if (!ngui) prefab.canvas(root, "m_RenderMode: 0");
  const PrefabWriter::Id holder = add(root, script.name);
  add(holder, ngui ? "UISprite" : "Image");
  add(holder, ngui ? "UILabel" : "Text");
  return prefab.str();
}

}  // namespace

std::shared_ptr<MemorySource> unbundle(std::string_view input, std::vector<std::string>& screens) {
  auto files = std::make_shared<MemorySource>(&demo_files());
  for (std::string path = kFuzzedPrefab;;) {
    const std::string_view content = input.substr(0, input.find(kNextFile));
    put_asset(*files, path, content);
    if (path.ends_with(".prefab") || path.ends_with(".unity")) screens.push_back(path);
    if (content.size() == input.size()) return files;
    input.remove_prefix(content.size() + kNextFile.size());
    path = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), path.size() + 1));
  }
}

void fuzz_prefab(std::string_view input) {
  std::vector<std::string> screens;
  const std::shared_ptr<MemorySource> files = unbundle(input, screens);
  try {
    const Workspace workspace = fuzz_workspace(files);
    workspace.for_each_screen(screens, workspace.device(), [&](std::size_t index, const LoadedScreen& loaded) {
      if (!is_quick(*loaded.screen)) return;
      checked_figures(*loaded.screen, *loaded.assets, loaded.device);
      // The rules simulate again for each saving, so only one input in four is linted.
      if (input.size() % 4 == 0)
        survey::take_survey(workspace, {{screens[index]}}, workspace.device(), {{rules::every_rule}});
    });
  } catch (const UsageError&) {
    // The input held a wrong drydraw.yaml.
  }
}

std::vector<std::string> prefab_seeds() {
  std::vector<std::string> seeds;
  std::map<std::pair<ComponentKind, bool>, const unity::KnownScript*> kinds;
  for (const unity::KnownScript& script : unity::known_scripts())
    kinds.try_emplace({script.make()->kind(), script.name.starts_with("UI")}, &script);
  seeds.reserve(kinds.size());
  for (const auto& [kind, script] : kinds) seeds.push_back(prefab_with(*script));
  for (const char* path : {"Assets/UI/CommonButton.prefab", "Assets/UI/RewardDialog.prefab", "Assets/UI/ShopRow.prefab",
                           "Assets/Scenes/Main.unity"}) {
    seeds.push_back(demo_text(path));
  }
  const auto add_with = [&](std::string_view script, const std::string& path) {
    seeds.push_back(
        fmt::format("{}{}{}\n{}", prefab_with(*unity::find_known_script(script)), kNextFile, path, demo_text(path)));
  };
  for (const char* path : {"Assets/Art/Common/card.png.meta", "Assets/Atlases/Common.spriteatlasv2",
                           "Assets/Atlases/Common.spriteatlasv2.meta", "ProjectSettings/ProjectSettings.asset"}) {
    add_with("Image", path);
  }
  add_with("UISprite", "Assets/Art/Leaderboard/LeaderboardAtlas.asset");
  add_with("UISprite", "Assets/Art/Leaderboard/LeaderboardAtlas.mat");
  for (const char* path : {"Assets/Animation/Badge.controller", "Assets/Animation/BadgePulse.anim"}) {
    PrefabWriter prefab;
    prefab.native(prefab.image(PrefabWriter::kRoot, "Badge", {{0, 0}, {9, 9}}), 95, "Animator",
                  "m_Controller: " + demo_ref("Assets/Animation/Badge.controller", 9100000));
    seeds.push_back(fmt::format("{}{}{}\n{}", prefab.str(), kNextFile, path, demo_text(path)));
  }
  return seeds;
}

}  // namespace drydraw
