#include "models/optimize/atlas_groups.h"

#include <queue>
#include <tuple>

#include "models/memory/atlas_pages.h"

namespace drydraw {

namespace {

class GroupMerger {
 public:
  GroupMerger(std::vector<AtlasGroup> groups, std::vector<Bytes> headroom, const Texture& blank, const Assets& assets,
              const Device& device)
      : groups_(std::move(groups)),
        headroom_(std::move(headroom)),
        blank_(blank),
        assets_(assets),
        device_(device),
        merged_(groups_.size()) {}

  std::vector<AtlasGroup> merge() {
    for (std::size_t index = 0; index < groups_.size(); ++index) offer(index);
    while (!offers_.empty()) {
      const auto [screens, likeness, a, b] = offers_.top();
      offers_.pop();
      if (!merged_[a] && !merged_[b]) try_merge(a, b);
    }
    std::vector<AtlasGroup> left;
    for (std::size_t index = 0; index < groups_.size(); ++index) {
      if (!merged_[index]) left.push_back(std::move(groups_[index]));
    }
    return left;
  }

 private:
  static int count_shared(const std::set<int>& a, const std::set<int>& b) {
    return static_cast<int>(a.size() > b.size() ? count_shared(b, a) : std::ranges::count_if(a, [&](int screen) {
      return b.contains(screen);
    }));
  }

  /// A merge saves about a call in each screen that draws both. Among equals, those that load together go first.
  void offer(std::size_t index) {
    const AtlasGroup& group = groups_[index];
    for (std::size_t earlier = 0; earlier < index; ++earlier) {
      const AtlasGroup& other = groups_[earlier];
      if (merged_[earlier] || other.format != group.format || (other.existing && group.existing)) continue;
      const int together = count_shared(group.drawers, other.drawers);
      const bool same_screens = group.holders == other.holders;
      if (together == 0 && !same_screens) continue;
      offers_.emplace(together,
                      count_shared(group.holders, other.holders) * 2 -
                          static_cast<int>(group.holders.size() + other.holders.size()),
                      earlier, index);
    }
  }

  void try_merge(std::size_t a, std::size_t b) {
    const AtlasGroup& first = groups_[a];
    const AtlasGroup& second = groups_[b];
    AtlasGroup both = first;
    both.existing = first.existing ? first.existing : second.existing;
    both.images.insert(second.images.begin(), second.images.end());
    both.holders.insert(second.holders.begin(), second.holders.end());
    both.drawers.insert(second.drawers.begin(), second.drawers.end());
    if (!repack(both, both.existing ? assets_.texture(both.existing) : blank_, assets_, device_)) return;
    const auto rise = [&](int screen) {
      return both.bytes - (first.holders.contains(screen) ? first.bytes : Bytes{}) -
             (second.holders.contains(screen) ? second.bytes : Bytes{});
    };
    if (std::ranges::any_of(both.holders, [&](int screen) { return rise(screen) > headroom_[screen]; })) return;
    for (const int screen : both.holders) headroom_[screen] = headroom_[screen] - rise(screen);
    merged_[a] = merged_[b] = true;
    groups_[a] = groups_[b] = {};
    groups_.push_back(std::move(both));
    merged_.push_back(false);
    offer(groups_.size() - 1);
  }

  std::vector<AtlasGroup> groups_;
  std::vector<Bytes> headroom_;
  const Texture& blank_;
  const Assets& assets_;
  const Device& device_;
  std::vector<bool> merged_;
  std::priority_queue<std::tuple<int, int, std::size_t, std::size_t>> offers_;
};

}  // namespace

bool repack(AtlasGroup& group, const Texture& base, const Assets& assets, const Device& device) {
  group.atlas = base;
  if (!group.existing) group.atlas.import.format = group.format;
  for (const auto& [image, members] : group.images)
    group.atlas.members.insert(group.atlas.members.end(), members.begin(), members.end());
  build_atlas_pages(group.atlas, assets.settings().target);
  group.bytes = resident_bytes(group.atlas, device);
  return group.atlas.surfaces.size() == 1;
}

std::vector<AtlasGroup> merge_groups(std::vector<AtlasGroup> groups, std::vector<Bytes> headroom, const Texture& blank,
                                     const Assets& assets, const Device& device) {
  return GroupMerger(std::move(groups), std::move(headroom), blank, assets, device).merge();
}

}  // namespace drydraw
