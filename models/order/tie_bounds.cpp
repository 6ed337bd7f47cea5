#include "models/order/tie_bounds.h"

#include <limits>

#include "models/base/flat_map.h"
#include "models/order/partial_order.h"
#include "models/order/tie_groups.h"

// Branch and bound. The relaxation lets every layer choose its first and last group as it likes, within
// the pairs of ids decided so far. When those choices contradict each other, one more pair is decided.

namespace drydraw::order {

namespace {

constexpr std::int64_t kSearchSteps = 400'000;
constexpr int kAnyGroup = -1;
constexpr int kNoKey = -1;
constexpr int kImpossible = std::numeric_limits<int>::max() / 2;

struct SortedGroup {
  int major;
  int minor;
  bool last;
  std::vector<Arrangement> arrangements;
  int best_cost;
  /// The ids that decide its order among the other groups of its layer, of those that are equally `last`.
  IdSet rivals;
};

struct SortedLayer {
  std::vector<SortedGroup> groups;
  bool joins_previous = false;
  bool joins_next = false;
  int best_cost = 0;
  int last_groups = 0;
};

/// The cheapest way found to reach the end of a layer with some last key.
struct Path {
  int key = kNoKey;
  int cost = 0;
  int first_group = kAnyGroup;
  int last_group = kAnyGroup;
  int previous = 0;
};

std::vector<int> sorted_keys(const std::vector<TieLayer>& layers, std::size_t index) {
  std::vector<int> keys;
  if (index >= layers.size()) return keys;
  keys.reserve(layers[index].size());
  for (const TieGroup& group : layers[index]) {
    for (const KeyCount& run : group.runs) keys.push_back(run.key);
  }
  std::ranges::sort(keys);
  return keys;
}

bool share_a_key(const std::vector<int>& a, const std::vector<int>& b) {
  return std::ranges::any_of(a, [&](int key) { return std::ranges::binary_search(b, key); });
}

class Search {
 public:
  Search(const std::vector<TieLayer>& layers, Goal goal) : sign_(static_cast<int>(goal)) {
    std::vector<int> before;
    std::vector<int> own = sorted_keys(layers, 0);
    for (std::size_t index = 0; index < layers.size(); ++index) {
      std::vector<int> after = sorted_keys(layers, index + 1);
      SortedLayer layer{{}, share_a_key(own, before), share_a_key(own, after)};
      const bool matters = layer.joins_previous || layer.joins_next;
      layer.groups.reserve(matters ? layers[index].size() : 0);
      for (const TieGroup& group : layers[index]) {
        std::vector<Arrangement> ways = arrangements_of(group, goal, before, after);
        const int best = std::ranges::min(ways, {}, &Arrangement::cost).cost;
        layer.best_cost += best;
        if (matters)
          layer.groups.push_back({dense(group.major), dense(group.minor), group.last, std::move(ways), best});
      }
      if (matters) {
        find_rivals(layer);
        layers_.push_back(std::move(layer));
      } else {
        fixed_cost_ += layer.best_cost;
      }
      before = std::exchange(own, std::move(after));
    }
  }

  int run(const KnownOrder& pairs, std::optional<int> known) {
    if (known) best_ = *known * sign_ - fixed_cost_;
    table_.assign(layers_.size() + 1, {Path{}});
    descend(known_order(pairs));
    return (best_ + fixed_cost_) * sign_;
  }

 private:
  int dense(int id) { return ids_.try_emplace(id, static_cast<int>(ids_.size())).first->second; }

  /// An id that no layer holds still passes its order on.
  PartialOrder known_order(const KnownOrder& pairs) {
    if (layers_.empty()) return PartialOrder(0);
    KnownOrder numbered;
    numbered.reserve(pairs.size());
    for (const auto& [first, second] : pairs) numbered.push_back({dense(first), dense(second)});
    PartialOrder order(static_cast<int>(ids_.size()));
    for (const auto& [first, second] : numbered) order.put_before(first, second);
    return order;
  }

  /// The pair of ids that decides the order of two groups.
  static std::pair<int, int> deciding(const SortedGroup& a, const SortedGroup& b) {
    return a.major != b.major ? std::pair(a.major, b.major) : std::pair(a.minor, b.minor);
  }

  static void find_rivals(SortedLayer& layer) {
    if (layer.groups.size() > PartialOrder::kCapacity) return;
    for (SortedGroup& group : layer.groups) {
      layer.last_groups += group.last ? 1 : 0;
      for (const SortedGroup& other : layer.groups) {
        if (&other != &group && other.last == group.last) group.rivals.add(deciding(group, other).second);
      }
    }
  }

  bool can_end(const PartialOrder& order, const SortedLayer& layer, const SortedGroup& group, bool first) {
    const auto groups = static_cast<int>(layer.groups.size());
    steps_ += groups;
    if (groups > PartialOrder::kCapacity) return true;
    if (first ? group.last && layer.last_groups < groups : !group.last && layer.last_groups > 0) return false;
    return first ? !order.after_any(group.major, group.rivals) && !order.after_any(group.minor, group.rivals)
                 : !order.before_any(group.major, group.rivals) && !order.before_any(group.minor, group.rivals);
  }

  /// The cheapest path to continue with `key`; a merge takes one run away.
  Path enter(const std::vector<Path>& paths, int key) {
    Path best{.cost = kImpossible};
    steps_ += static_cast<std::int64_t>(paths.size());
    for (int index = 0; index < static_cast<int>(paths.size()); ++index) {
      const int cost = paths[index].cost - (key != kNoKey && paths[index].key == key ? sign_ : 0);
      if (cost < best.cost) best = {.cost = cost, .previous = index};
    }
    return best;
  }

  /// The cheapest way to start a layer of several groups, and the cheapest with another first group.
  std::array<Path, 2> openings(const PartialOrder& order, const SortedLayer& layer, const std::vector<Path>& paths) {
    std::array<Path, 2> best{Path{.cost = kImpossible}, Path{.cost = kImpossible}};
    if (!layer.joins_previous) return {enter(paths, kNoKey), best[1]};
    for (int index = 0; index < static_cast<int>(layer.groups.size()); ++index) {
      const SortedGroup& group = layer.groups[index];
      if (!can_end(order, layer, group, true)) continue;
      for (const Arrangement& way : group.arrangements) {
        Path path = enter(paths, way.first_key);
        path.cost += way.cost - group.best_cost;
        path.first_group = index;
        const bool has_best = best[0].first_group == index;
        if (path.cost < best[0].cost)
          best = {path, best[has_best ? 1 : 0]};
        else if (path.cost < best[1].cost && !has_best)
          best[1] = path;
      }
    }
    return best;
  }

  /// Fills `ends` with the cheapest path to each last key, in the order of the keys.
  void cross(const PartialOrder& order, const SortedLayer& layer, const std::vector<Path>& paths,
             std::vector<Path>& ends) {
    ends.clear();
    const auto offer = [&](Path path, int key, int cost) {
      path.key = layer.joins_next ? key : kNoKey;
      path.cost += cost;
      const auto kept = std::ranges::lower_bound(ends, path.key, {}, &Path::key);
      if (kept == ends.end() || kept->key != path.key)
        ends.insert(kept, path);
      else if (path.cost < kept->cost)
        *kept = path;
    };
    if (layer.groups.size() > 1) return close(order, layer, openings(order, layer, paths), offer);
    for (const Arrangement& way : layer.groups.front().arrangements)
      offer(enter(paths, way.first_key), way.last_key, way.cost);
  }

  template <class Offer>
  void close(const PartialOrder& order, const SortedLayer& layer, const std::array<Path, 2>& starts, Offer offer) {
    if (!layer.joins_next) return offer(starts.front(), kNoKey, layer.best_cost);
    for (int index = 0; index < static_cast<int>(layer.groups.size()); ++index) {
      const SortedGroup& group = layer.groups[index];
      Path path = starts[starts[0].first_group == index ? 1 : 0];
      if (path.cost == kImpossible || !can_end(order, layer, group, false)) continue;
      path.last_group = index;
      for (const Arrangement& way : group.arrangements)
        offer(path, way.last_key, layer.best_cost + way.cost - group.best_cost);
    }
  }

  /// Adds what a path assumes to `order`, and returns a pair on which it contradicts itself.
  static std::optional<std::pair<int, int>> assume(PartialOrder& order, const SortedLayer& layer, const Path& path) {
    for (const bool first : {true, false}) {
      const int chosen = first ? path.first_group : path.last_group;
      if (chosen == kAnyGroup || layer.groups.size() > PartialOrder::kCapacity) continue;
      const SortedGroup& group = layer.groups[chosen];
      for (const SortedGroup& other : layer.groups) {
        if (&other == &group || other.last != group.last) continue;
        const auto pair = first ? deciding(group, other) : deciding(other, group);
        if (!order.put_before(pair.first, pair.second)) return pair;
      }
    }
    return std::nullopt;
  }

  void descend(const PartialOrder& order) {
    for (std::size_t layer = 0; layer < layers_.size(); ++layer)
      cross(order, layers_[layer], table_[layer], table_[layer + 1]);
    const Path end = enter(table_.back(), kNoKey);
    if (end.cost >= best_) return;
    PartialOrder assumed = order;
    std::optional<std::pair<int, int>> conflict;
    int index = end.previous;
    for (std::size_t layer = layers_.size(); layer > 0 && !conflict; --layer) {
      conflict = assume(assumed, layers_[layer - 1], table_[layer][index]);
      index = table_[layer][index].previous;
    }
    // Out of steps, the relaxation itself is the bound.
    if (!conflict || steps_ > kSearchSteps) {
      best_ = end.cost;
      return;
    }
    for (const auto& [a, b] : {*conflict, std::pair(conflict->second, conflict->first)}) {
      PartialOrder branch = order;
      if (best_ > end.cost && branch.put_before(a, b)) descend(branch);
    }
  }

  int sign_;
  std::vector<SortedLayer> layers_;
  /// The paths before each layer, and after the last. Each step of the search reuses it.
  std::vector<std::vector<Path>> table_;
  FlatMap<int, int> ids_;
  int fixed_cost_ = 0;
  int best_ = kImpossible;
  std::int64_t steps_ = 0;
};

}  // namespace

KnownOrder in_order(int count) {
  KnownOrder pairs;
  for (int id = 1; id < count; ++id) pairs.emplace_back(id - 1, id);
  return pairs;
}

RunBounds bound_runs(const std::vector<TieLayer>& layers, const KnownOrder& order, std::optional<RunBounds> known) {
  return {Search(layers, Goal::Fewest).run(order, known ? std::optional(known->min) : std::nullopt),
          Search(layers, Goal::Most).run(order, known ? std::optional(known->max) : std::nullopt)};
}

}  // namespace drydraw::order
