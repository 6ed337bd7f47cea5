#include "models/weekly/overview.h"

#include <map>
#include <set>

#include "models/base/file_names.h"

namespace drydraw {

namespace {

std::string top_folder(std::string_view file) {
  constexpr int kLevels = 3;
  std::string_view folder = folder_of(file);
  while (std::ranges::count(folder, '/') >= kLevels) folder = folder_of(folder);
  return folder.empty() ? "(no folder)" : std::string(folder);
}

}  // namespace

std::vector<Trend> highest_trends(const Overview& overview, const FigureOf& figure, std::size_t most) {
  std::vector<const ScreenRecord*> screens;
  for (const ScreenRecord& screen : overview.now.screens) {
    if (figure(screen).value_or(0) > 0) screens.push_back(&screen);
  }
  std::ranges::stable_sort(screens, std::greater{}, [&](const ScreenRecord* screen) { return figure(*screen); });
  screens.resize(std::min(screens.size(), most));
  std::vector<Trend> trends;
  for (const ScreenRecord* screen : screens) {
    Trend& trend = trends.emplace_back(Trend{screen->file, {}});
    for (const Snapshot& snapshot : overview.earlier) {
      const auto then = std::ranges::find(snapshot.screens, screen->key, &ScreenRecord::key);
      trend.values.push_back(then == snapshot.screens.end() ? std::nullopt : figure(*then));
    }
    trend.values.push_back(figure(*screen));
  }
  return trends;
}

Trend total_trend(const Overview& overview, const std::function<std::int64_t(const SnapshotTotals&)>& figure) {
  Trend trend{"All screens", {}};
  for (const Snapshot& snapshot : overview.earlier) trend.values.emplace_back(figure(snapshot.totals()));
  trend.values.emplace_back(figure(overview.now.totals()));
  return trend;
}

bool knows_all_sizes(const Overview& overview) {
  const auto complete = [](const Snapshot& snapshot) {
    return std::ranges::all_of(snapshot.screens, &ScreenRecord::textures_complete);
  };
  return complete(overview.now) && std::ranges::all_of(overview.earlier, complete);
}

std::vector<const SnapshotTexture*> textures_by_size(const Snapshot& snapshot) {
  std::vector<const SnapshotTexture*> textures;
  for (const SnapshotTexture& texture : snapshot.textures) {
    if (texture.resident) textures.push_back(&texture);
  }
  std::ranges::stable_sort(textures, std::greater{}, &SnapshotTexture::resident);
  return textures;
}

std::vector<FolderTotals> totals_by_folder(const Snapshot& snapshot) {
  std::map<std::string, FolderTotals> folders;
  std::set<AssetRef> counted_textures;
  for (const ScreenRecord& screen : snapshot.screens) {
    if (screen.is_part) continue;
    FolderTotals& totals = folders[top_folder(screen.file)];
    ++totals.screens;
    totals.draw_calls += screen.draw_calls.guess;
    totals.game_objects += screen.game_objects;
    counted_textures.insert(screen.textures.begin(), screen.textures.end());
  }
  for (const SnapshotTexture* texture : textures_by_size(snapshot)) {
    if (!counted_textures.contains(texture->id)) continue;
    FolderTotals& totals = folders[top_folder(texture->file)];
    totals.textures.push_back(texture);
    totals.texture_bytes += texture->resident.value_or(Bytes{});
  }
  std::vector<FolderTotals> rows;
  for (auto& [folder, totals] : folders) {
    totals.folder = folder;
    rows.push_back(std::move(totals));
  }
  std::ranges::stable_sort(rows, std::greater{}, &FolderTotals::texture_bytes);
  return rows;
}

}  // namespace drydraw
