#include "models/weekly/overview.h"

#include <iterator>

#include "models/base/file_names.h"
#include "models/figures/totals.h"

namespace drydraw::weekly {

namespace {

std::string top_folder(std::string_view file) {
  constexpr int kLevels = 3;
  std::string_view folder = folder_of(file);
  while (std::ranges::count(folder, '/') >= kLevels) folder = folder_of(folder);
  return folder.empty() ? "(no folder)" : std::string(folder);
}

}  // namespace

std::vector<Series> highest_series(const Overview& overview, Metric metric, std::size_t most) {
  std::vector<const Figures*> screens;
  for (const Figures& screen : overview.now.screens) {
    if (screen[metric].guess > 0) screens.push_back(&screen);
  }
  std::ranges::stable_sort(screens, std::greater{}, [&](const Figures* screen) { return (*screen)[metric].guess; });
  screens.resize(std::min(screens.size(), most));
  std::vector<Series> all;
  for (const Figures* screen : screens) {
    Series& series = all.emplace_back(Series{screen->file, {}});
    for (const history::Snapshot& snapshot : overview.earlier) {
      const auto then = std::ranges::find_if(snapshot.screens, [&](const Figures& other) {
        return other.guid == screen->guid && (other.guid || other.file == screen->file);
      });
      const bool known = then != snapshot.screens.end() && (*then)[metric].measured();
      series.values.push_back(known ? std::optional((*then)[metric].guess) : std::nullopt);
    }
    series.values.emplace_back((*screen)[metric].guess);
  }
  return all;
}

std::vector<Figures> totals_over_time(const Overview& overview) {
  std::vector<Figures> totals;
  std::ranges::transform(overview.earlier, std::back_inserter(totals), &history::Snapshot::totals);
  totals.push_back(overview.now.totals());
  return totals;
}

std::vector<const history::SnapshotTexture*> textures_by_size(const history::Snapshot& snapshot) {
  std::vector<const history::SnapshotTexture*> textures;
  for (const history::SnapshotTexture& texture : snapshot.textures) {
    if (texture.resident) textures.push_back(&texture);
  }
  std::ranges::stable_sort(textures, std::greater{}, &history::SnapshotTexture::resident);
  return textures;
}

std::vector<FolderTotals> totals_by_folder(const history::Snapshot& snapshot) {
  std::map<std::string, FolderTotals> folders;
  std::set<AssetRef> counted_textures;
  for (const Figures* screen : standalone_screens(snapshot.screens)) {
    FolderTotals& totals = folders[top_folder(screen->file)];
    totals.screens += screen->has_ui ? 1 : 0;
    totals.draw_calls += screen->draw_calls();
    totals.game_objects += (*screen)[Metric::GameObjects].guess;
    for (const TextureShare& share : screen->textures) counted_textures.insert(share.id);
  }
  for (const history::SnapshotTexture* texture : textures_by_size(snapshot)) {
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

}  // namespace drydraw::weekly
