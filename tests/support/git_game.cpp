#include "tests/support/git_game.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "analyzer/platform/process.h"
#include "analyzer/source/disk.h"
#include "models/base/file_names.h"
#include "tests/support/prefab_writer.h"

namespace drydraw {

GitGame::GitGame() {
  write("drydraw.yaml", "budgets: {draw_calls: 2}\n");
  write("ProjectSettings/EditorSettings.asset",
        std::string(kUnityHeader) + unity_object(159, 1, "EditorSettings", "m_SpritePackerMode: 5"));
  for (int index = 0; index < 4; ++index) add_sprite(sprite(fmt::format("c{}", index)));
  for (int index = 0; index < 6; ++index) add_sprite(sprite(fmt::format("l{}", index)));
  write("Assets/Art/Common.meta", "fileFormatVersion: 2\nguid: " + guid_of("Assets/Art/Common") + '\n');
  add_asset("Assets/Common.spriteatlasv2",
            std::string(kUnityHeader) +
                unity_object(612988286, 1, "SpriteAtlasAsset",
                             "m_ImporterData:\n  packables:\n  - " + ref_to("Assets/Art/Common", 102900000)));
  prefab("Button", {"c0"});
  prefab("Shop", {"c1", "c2"}, true);
  prefab("Menu", {"c1"}, true);
  prefab("Credits", {"l0"});
}

std::string GitGame::sprite(const std::string& name) {
  return fmt::format("Assets/Art/{}/{}.png", name.starts_with('c') ? "Common" : "Loose", name);
}

void GitGame::prefab(const std::string& name, const std::vector<std::string>& sprites, bool with_button) const {
  PrefabWriter writer;
  const PrefabWriter::Id root = writer.rect(PrefabWriter::kRoot, name, {{0, with_button ? 0.0F : 200.0F}, {800, 64}});
  float x = 0;
  for (const std::string& image : sprites)
    writer.image(root, image, {{x += 70, 0}, {64, 64}}, sprite(image), "m_RaycastTarget: 0");
  const std::string button =
      unity_object(1001, 90000, "PrefabInstance",
                   fmt::format("m_Modification:\n  m_TransformParent: {}\n  m_Modifications: []\nm_SourcePrefab: {}",
                               local_ref(root + 1), ref_to("Assets/UI/Button.prefab", 100100000)));
  add_asset("Assets/UI/" + name + ".prefab", writer.str() + (with_button ? button : ""));
}

RunResult GitGame::shell(const std::string& script) const {
  const std::string setup =
      R"(cd "$1" && PATH="$2:$PATH" && export HOME="$1/.home" XDG_CONFIG_HOME="$1/.home" GIT_CONFIG_NOSYSTEM=1 \
    GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@example.invalid GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@example.invalid || exit
)";
  platform::Process process(
      {"sh", "-c", setup + script, "sh", platform::to_utf8(root()), DRYDRAW_PROGRAM_FOLDER},
      {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_CONFIG_GLOBAL", "XDG_CACHE_HOME", "PRE_COMMIT_HOME"});
  process.close_input();
  RunResult result;
  std::vector<char> buffer(platform::Process::kPipeBytes);
  while (const std::size_t count = process.read(buffer)) result.out.append(buffer.data(), count);
  result.exit_code = process.wait();
  result.err = process.errors();
  return result;
}

std::string GitGame::must(const std::string& script) const {
  const RunResult result = shell("set -e\n" + script);
  if (result.exit_code != 0) throw std::runtime_error(fmt::format("{}\nfailed: {}{}", script, result.out, result.err));
  return result.out;
}

Json GitGame::staged() const { return shell("git add -A && drydraw lint --staged --format json").json(); }

void GitGame::start() const {
  must("git init -q -b main && git add -A && git commit -qm start && drydraw hook install");
}

std::vector<std::string> findings_at(const Json& result, std::string_view level) {
  std::vector<std::string> names;
  for (const Json& finding : result.at("findings")) {
    if (finding.at("level").get<std::string>() == level)
      names.push_back(fmt::format("{} {}", finding.at("rule").get<std::string>(),
                                  file_name(finding.at("file").get<std::string>())));
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace drydraw
