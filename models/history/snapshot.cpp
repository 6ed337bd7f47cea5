#include "models/history/snapshot.h"

#include <fmt/core.h>

#include <algorithm>

namespace drydraw {

SnapshotTotals Snapshot::totals() const {
  SnapshotTotals sum;
  std::vector<bool> held(textures.size());
  for (const ScreenRecord& screen : screens) {
    if (screen.is_part) continue;
    sum.draw_calls = sum.draw_calls + screen.draw_calls;
    sum.game_objects += screen.game_objects;
    sum.vertices += screen.vertices;
    sum.textures_complete = sum.textures_complete && screen.textures_complete;
    sum.rebuild_vertices += screen.rebuild_vertices;
    for (const AssetRef id : screen.textures) {
      const SnapshotTexture* texture = find_texture(id);
      if (texture == nullptr || held[texture - textures.data()]) continue;
      held[texture - textures.data()] = true;
      sum.known_texture_bytes += texture->resident.value_or(Bytes{});
    }
  }
  return sum;
}

SnapshotCoverage Snapshot::coverage() const {
  return {.screens = static_cast<int>(screens.size()),
          .incomplete_screens = static_cast<int>(
              std::ranges::count_if(screens, [](const ScreenRecord& screen) { return screen.unknowns > 0; })),
          .textures = static_cast<int>(textures.size()),
          .unknown_textures = static_cast<int>(
              std::ranges::count_if(textures, [](const SnapshotTexture& texture) { return !texture.resident; })),
          .unreadable_screens = unreadable_screens};
}

const SnapshotTexture* Snapshot::find_texture(AssetRef id) const {
  const auto found = std::ranges::lower_bound(textures, id, {}, &SnapshotTexture::id);
  return found == textures.end() || found->id != id ? nullptr : &*found;
}

ScreensByKey::ScreensByKey(const Snapshot& snapshot) {
  for (const ScreenRecord& screen : snapshot.screens) screens_.emplace(screen.key, &screen);
}

const ScreenRecord* ScreensByKey::find(std::string_view key) const {
  const auto found = screens_.find(key);
  return found == screens_.end() ? nullptr : found->second;
}

std::int64_t week_of(std::int64_t time) {
  constexpr std::int64_t kDay = 86'400;
  return (time + 3 * kDay) / (7 * kDay);  // 1970 began on a Thursday.
}

std::vector<std::string> marks_between(const Snapshot& earlier, const Snapshot& later) {
  std::vector<std::string> marks;
  const auto mark = [&](std::string_view what, const auto& before, const auto& after) {
    if (before != after) marks.push_back(fmt::format("{} {} -> {}", what, before, after));
  };
  const SnapshotCoverage before = earlier.coverage();
  const SnapshotCoverage after = later.coverage();
  mark("textures of unknown size", before.unknown_textures, after.unknown_textures);
  mark("incomplete screens", before.incomplete_screens, after.incomplete_screens);
  mark("unreadable screens", before.unreadable_screens, after.unreadable_screens);
  mark("device", earlier.device, later.device);
  mark("drydraw", earlier.tool_version, later.tool_version);
  if (earlier.configuration != later.configuration) marks.emplace_back("configuration changed");
  return marks;
}

std::vector<std::string> marks_of(const std::vector<Snapshot>& history, std::size_t index) {
  for (std::size_t earlier = index; earlier > 0; --earlier) {
    if (history[earlier - 1].device == history[index].device)
      return marks_between(history[earlier - 1], history[index]);
  }
  return index == 0 ? std::vector<std::string>{} : marks_between(history[index - 1], history[index]);
}

}  // namespace drydraw
