#include "models/atlas/atlas_groups.h"

#include <queue>
#include <tuple>

#include "models/base/flat_map.h"
#include "models/memory/atlas_pages.h"

namespace drydraw::atlas {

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
        merged_(groups_.size()),
        drawn_by_(headroom_.size()) {}

  std::vector<AtlasGroup> merge() {
    for (std::size_t index = 0; index < groups_.size(); ++index) offer(index);
    while (!best_offers_.empty()) {
      const auto [screens, likeness, a, b] = best_offers_.top();
      best_offers_.pop();
      if (!merged_[a] && !merged_[b]) try_merge(a, b);
      bring_next_offer(b);
    }
    std::vector<AtlasGroup> left;
    for (std::size_t index = 0; index < groups_.size(); ++index) {
      if (!merged_[index]) left.push_back(std::move(groups_[index]));
    }
    return left;
  }

 private:
  /// The screens that draw both, how alike their holders are, and the earlier and the later group.
  using Offer = std::tuple<int, int, std::size_t, std::size_t>;
  using Offers = std::priority_queue<Offer>;

  static int count_shared(const std::set<int>& a, const std::set<int>& b) {
    return static_cast<int>(a.size() > b.size() ? count_shared(b, a) : std::ranges::count_if(a, [&](int screen) {
      return b.contains(screen);
    }));
  }

  /// The earlier groups that share a drawer with this one or may have the same holders, each with the number of shared
  /// drawers. Lists it for the later ones.
  FlatMap<std::size_t, int> meet_partners(std::size_t index) {
    FlatMap<std::size_t, int> partners;
    const auto meet = [&](std::vector<std::size_t>& others, int shared_drawers) {
      std::erase_if(others, [&](std::size_t other) { return merged_[other]; });
      for (const std::size_t other : others) partners[other] += shared_drawers;
      others.push_back(index);
    };
    for (const int screen : groups_[index].drawers) meet(drawn_by_[screen], 1);
    const std::set<int>& holders = groups_[index].holders;
    meet(held_by_[{holders.size(), holders.empty() ? 0 : *holders.begin()}], 0);
    return partners;
  }

  /// A merge saves about a call in each screen that draws both. Among equals, those that load together go first.
  void offer(std::size_t index) {
    const AtlasGroup& group = groups_[index];
    Offers& offers = offers_.emplace_back();
    for (const auto& [earlier, together] : meet_partners(index)) {
      const AtlasGroup& other = groups_[earlier];
      if (other.format != group.format || other.bundle != group.bundle || (other.existing && group.existing)) continue;
      if (together == 0 && group.holders != other.holders) continue;
      offers.emplace(together,
                     count_shared(group.holders, other.holders) * 2 -
                         static_cast<int>(group.holders.size() + other.holders.size()),
                     earlier, index);
    }
    bring_next_offer(index);
  }

  void bring_next_offer(std::size_t index) {
    if (offers_[index].empty()) return;
    best_offers_.push(offers_[index].top());
    offers_[index].pop();
  }

  void try_merge(std::size_t a, std::size_t b) {
    AtlasGroup& first = groups_[a];
    AtlasGroup& second = groups_[b];
    AtlasGroup both{.existing = first.existing ? first.existing : second.existing,
                    .images = first.images,
                    .format = first.format,
                    .bundle = first.bundle};
    both.images.insert(second.images.begin(), second.images.end());
    if (!repack(both)) return;
    const auto rise = [&](int screen) {
      return both.bytes - (first.holders.contains(screen) ? first.bytes : Bytes{}) -
             (second.holders.contains(screen) ? second.bytes : Bytes{});
    };
    const auto lacks_room = [&](int screen) { return rise(screen) > headroom_[screen]; };
    // It is mostly the screens of the less used group that have no room.
    const auto [few, many] =
        std::minmax({&first.holders, &second.holders}, [](auto* x, auto* y) { return x->size() < y->size(); });
    if (std::ranges::any_of(*few, lacks_room) || std::ranges::any_of(*many, lacks_room)) return;
    std::ranges::set_union(first.holders, second.holders, std::inserter(both.holders, both.holders.end()));
    std::ranges::set_union(first.drawers, second.drawers, std::inserter(both.drawers, both.drawers.end()));
    for (const int screen : both.holders) headroom_[screen] = headroom_[screen] - rise(screen);
    merged_[a] = merged_[b] = true;
    first = second = {};
    offers_[a] = offers_[b] = {};
    groups_.push_back(std::move(both));
    merged_.push_back(false);
    offer(groups_.size() - 1);
  }

  /// Sets the group's bytes, and returns false when its images need another page.
  bool repack(AtlasGroup& group) const {
    Texture atlas = group.existing ? assets_.texture(group.existing) : blank_;
    if (!group.existing) atlas.import.format = group.format;
    for (const auto& [image, members] : group.images)
      atlas.members.insert(atlas.members.end(), members.begin(), members.end());
    memory::build_atlas_pages(atlas, assets_.settings().target);
    group.bytes = resident_bytes(atlas, device_);
    return atlas.surfaces.size() == 1;
  }

  std::vector<AtlasGroup> groups_;
  std::vector<Bytes> headroom_;
  const Texture& blank_;
  const Assets& assets_;
  const Device& device_;
  std::vector<bool> merged_;
  /// The groups offered so far, by each screen that draws them and by the number and the first of their holders.
  std::vector<std::vector<std::size_t>> drawn_by_;
  std::map<std::pair<std::size_t, int>, std::vector<std::size_t>> held_by_;
  /// By the later group, so that its offers all go when it is merged. The best of each is taken out to compete.
  std::vector<Offers> offers_;
  Offers best_offers_;
};

}  // namespace

std::vector<AtlasGroup> merge_groups(std::vector<AtlasGroup> groups, std::vector<Bytes> headroom, const Texture& blank,
                                     const Assets& assets, const Device& device) {
  return GroupMerger(std::move(groups), std::move(headroom), blank, assets, device).merge();
}

}  // namespace drydraw::atlas
