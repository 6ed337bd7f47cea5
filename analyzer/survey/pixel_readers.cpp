#include "analyzer/survey/pixel_readers.h"

#include "analyzer/source/guid_scan.h"
#include "models/base/strings.h"

namespace drydraw::survey {

namespace {

/// Editor scripts are not in the game.
bool is_game_script(std::string_view path) { return path.ends_with(".cs") && !contains(path, "/Editor/"); }

bool reads_pixels(std::string_view code) {
  const auto has_any = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return contains(code, word); });
  };
  // A script that makes a texture mostly writes or encodes that one.
  return has_any({"alphaHitTestMinimumThreshold", "eventAlphaThreshold", ".GetPixel", ".GetRawTextureData"}) ||
         (has_any({".EncodeTo", ".SetPixel", "Cursor.SetCursor"}) && !contains(code, "new Texture2D"));
}

}  // namespace

std::vector<std::string> find_pixel_readers(const Workspace& workspace) {
  const GuidScan scan{.cache_folder = workspace.options().cache_folder,
                      .cache_name = "pixel-readers-1",
                      .wants = is_game_script,
                      .extract = [](std::string_view code) { return std::vector<Guid>(reads_pixels(code) ? 1 : 0); },
                      .jobs = workspace.options().jobs};
  std::vector<std::string> scripts;
  scan.run(workspace.source(), {"Assets"}, [&](std::string_view path, std::span<const Guid> marks) {
    if (!marks.empty()) scripts.emplace_back(path);
  });
  std::ranges::sort(scripts);
  return scripts;
}

}  // namespace drydraw::survey
