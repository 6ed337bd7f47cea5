#include "models/history/snapshot.h"

#include <fmt/core.h>

#include "models/figures/totals.h"

namespace drydraw::history {

Figures Snapshot::totals() const {
  Figures sum = totals_of(screens);
  sum.unknowns += unreadable_screens;
  sum.unread_prefabs += unreadable_screens;
  return sum;
}

SnapshotCoverage Snapshot::coverage() const {
  return {.screens = static_cast<int>(std::ranges::count_if(screens, &Figures::has_ui)),
          .incomplete_screens = static_cast<int>(std::ranges::count_if(
              screens, [](const Figures& screen) { return screen.has_ui && screen.unknowns > 0; })),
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
  for (const Figures& screen : snapshot.screens) screens_.emplace(screen.key(), &screen);
}

const Figures* ScreensByKey::find(const std::string& key) const {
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

}  // namespace drydraw::history
