#include <fmt/core.h>

#include "analyzer/config/edits_file.h"
#include "models/edits/edit_kinds.h"
#include "tests/fuzz/targets/targets.h"

namespace drydraw {

namespace {

/// Both UI systems, a list, a mask and an atlas, so that every kind of edit has something to change.
const LoadedScreen& screen_to_edit() {
  static const Workspace workspace = [] {
    const auto files = std::make_shared<MemorySource>(&demo_files());
    files->put("drydraw.yaml", "screens: {Both: {prefabs: [Assets/UI/Shop.prefab, Assets/UI/Leaderboard.prefab]}}");
    return fuzz_workspace(files);
  }();
  static const LoadedScreen loaded = workspace.load("Both");
  return loaded;
}

std::string example_of(const EditParameter& parameter, std::string_view path) {
  using Type = EditParameter::Type;
  if (parameter.name == "depths") return "[3 Leaderboard/Window/Back]";
  if (parameter.name == "sizes") return "[20, 40]";
  if (parameter.name == "prefab") return "Assets/UI/ShopRow.prefab";
  switch (parameter.type) {
    case Type::Path:
      return fmt::format("'{}'", path);
    case Type::File:
    case Type::Files:
      return "Assets/Art/Items/key.png";
    case Type::Choice:
      return std::string(parameter.choices.back());
    case Type::Format:
      return "ETC2_RGBA8";
    case Type::Integer:
    case Type::Number:
      return parameter.name == "max_size" ? "64" : "2";
    case Type::Flag:
      return "false";
    case Type::Pair:
      return "[10, 20]";
    default:
      return "card";
  }
}

}  // namespace

void fuzz_edits(std::string_view input) {
  std::vector<config::NamedEdits> experiments;
  try {
    experiments = config::read_edits_file(std::string(input));
  } catch (const InputError&) {
    return;
  }
  const Edits& edits = experiments.back().edits;
  for (const Edit& edit : edits) {
    const Edits again = config::read_edits_file("- " + to_yaml(edit)).at(0).edits;
    require(again.size() == 1 && to_yaml(again.front()) == to_yaml(edit), "a printed edit reads back the same");
  }
  Experiment experiment(screen_to_edit().subject());
  try {
    for (const Edit& edit : edits) {
      experiment.apply({edit});
      if (!is_quick(experiment.screen)) return;
    }
  } catch (const InputError&) {
    return;
  }
  if (!edits.empty()) checked_figures(experiment.screen, experiment.assets, experiment.device);
}

/// Each kind of edit with all its arguments, on each of a few objects.
std::vector<std::string> edits_seeds() {
  std::vector<std::string> seeds;
  for (const EditKind& kind : edit_kinds()) {
    for (const char* path : {"**/Viewport", "**/Content", "**/Label", "Leaderboard/Window/Back"}) {
      std::string& seed = seeds.emplace_back(fmt::format("- {}:\n", kind.name));
      for (const EditParameter& parameter : kind.parameters)
        seed += fmt::format("    {}: {}\n", parameter.name, example_of(parameter, path));
    }
  }
  return seeds;
}

}  // namespace drydraw
