#include "models/optimize/renumber.h"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <set>
#include <utility>

#include "models/optimize/beam_search.h"
#include "models/order/interner.h"

namespace drydraw::optimize {

namespace {

/// The positions of a longest subsequence that never falls.
std::vector<int> longest_rise(const std::vector<std::int64_t>& values) {
  std::vector<int> tails;
  std::vector<int> previous;
  for (int index = 0; index < static_cast<int>(values.size()); ++index) {
    const auto place = std::ranges::upper_bound(tails, values[index], {}, [&](int tail) { return values[tail]; });
    previous.push_back(place == tails.begin() ? -1 : *(place - 1));
    (place == tails.end() ? tails.emplace_back() : *place) = index;
  }
  for (std::size_t index = tails.size() - 1; index > 0; --index) tails[index - 1] = previous[tails[index]];
  return tails;
}

class Renumberer {
 public:
  Renumberer(const std::vector<DepthItem>& items, const std::function<bool(int, int)>& must_precede) : items_(items) {
    order::Interner<int> colors;
    std::map<int, int> by_identity;
    for (const DepthItem& item : items) by_identity[item.identity] = item.batch;
    for (const auto& [identity, batch] : by_identity) colors(batch);
    std::vector<int> color(items.size());
    std::ranges::transform(items, color.begin(), [&](const DepthItem& item) { return colors(item.batch); });
    graph_ = build_precedence(color, must_precede);
    list_drawn();
  }

  Renumbering solve(Effort effort) const {
    Renumbering result;
    for (const DepthItem& item : items_) result.depths.push_back(item.depth);
    result.runs_before = result.runs_after = count_runs(result.depths);
    const Precedence visible = bridged(graph_, drawn_);
    const RunOrder order = fewest_runs(visible, effort);
    result.lower_bound = order.lower_bound;
    if (static_cast<int>(order.runs.size()) >= result.runs_before) return result;
    std::vector<std::vector<int>> choices;
    for (const Runs& runs : {order.runs, familiar_runs(visible)}) {
      if (runs.size() > order.runs.size()) continue;
      choices.push_back(depths_for(runs, earliest_runs(visible, runs)));
      choices.push_back(depths_for(runs, latest_runs(visible, runs)));
    }
    result.depths =
        std::ranges::min(choices, {}, [&](const std::vector<int>& depths) { return count_changes(depths); });
    result.runs_after = count_runs(result.depths);
    return result;
  }

 private:
  /// Lists the drawn items in an order that the graph allows and that the old depths have no part in.
  void list_drawn() {
    std::vector<std::size_t> waiting;
    std::set<std::pair<int, int>> ready;
    for (int item = 0; item < graph_.size(); ++item) {
      waiting.push_back(graph_.before[item].size());
      if (waiting.back() == 0) ready.emplace(items_[item].identity, item);
    }
    while (!ready.empty()) {
      const int item = ready.extract(ready.begin()).value().second;
      if (items_[item].drawn) drawn_.push_back(item);
      for (const int later : graph_.after[item]) {
        if (--waiting[later] == 0) ready.emplace(items_[later].identity, later);
      }
    }
  }

  /// The runs that stay nearest to the old order. When they are as few, they tend to change fewer depths.
  Runs familiar_runs(const Precedence& visible) const {
    std::vector<double> urgency;
    for (const int item : drawn_) urgency.push_back(graph_.size() - item);
    return beam_search(visible, urgency, 1).runs;
  }

  std::vector<int> sorted_by(const std::vector<int>& key) const {
    std::vector<int> order(items_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int item) { return key[item]; });
    return order;
  }

  int count_runs(const std::vector<int>& depths) const {
    int runs = 0;
    int last = -1;
    for (const int item : sorted_by(depths)) {
      if (items_[item].drawn && std::exchange(last, graph_.color[item]) != graph_.color[item]) ++runs;
    }
    return runs;
  }

  int count_changes(const std::vector<int>& depths) const {
    return static_cast<int>(
        std::inner_product(depths.begin(), depths.end(), items_.begin(), 0, std::plus{},
                           [](int depth, const DepthItem& item) { return depth != item.depth ? 1 : 0; }));
  }

  /// A hidden item joins a run of its own colour where it can, so that showing it costs nothing.
  std::vector<int> runs_of_all(const Runs& runs, const std::vector<int>& run_of_drawn) const {
    std::vector<int> run(items_.size(), static_cast<int>(runs.size()) - 1);
    for (std::size_t index = 0; index < drawn_.size(); ++index) run[drawn_[index]] = run_of_drawn[index];
    for (int item = graph_.size() - 1; item >= 0; --item) {
      for (const int later : graph_.after[item]) run[item] = std::min(run[item], run[later]);
    }
    for (int item = 0; item < graph_.size(); ++item) {
      if (items_[item].drawn) continue;
      int first = 0;
      for (const int earlier : graph_.before[item]) first = std::max(first, run[earlier]);
      const auto end = runs.begin() + run[item] + 1;
      const auto own = std::find(runs.begin() + first, end, graph_.color[item]);
      run[item] = own == end ? first : static_cast<int>(own - runs.begin());
    }
    return run;
  }

  /// For each place in `order`, how many different depths are needed before it.
  std::vector<int> levels_of(const std::vector<int>& order) const {
    std::vector<int> levels;
    std::vector<int> level_of(items_.size(), -1);
    int level = -1;
    for (std::size_t place = 0; place < order.size(); ++place) {
      const int item = order[place];
      const bool same_kind = place > 0 && items_[order[place - 1]].kind == items_[item].kind;
      if (!same_kind ||
          std::ranges::any_of(graph_.before[item], [&](int earlier) { return level_of[earlier] == level; }))
        ++level;
      levels.push_back(level_of[item] = level);
    }
    return levels;
  }

  /// Two items can both keep their depths when the gap between those has room for the levels between them.
  std::vector<int> depths_for(const Runs& runs, const std::vector<int>& run_of_drawn) const {
    const std::vector<int> order = sorted_by(runs_of_all(runs, run_of_drawn));
    const std::vector<int> levels = levels_of(order);
    std::vector<std::int64_t> room(order.size());
    for (std::size_t place = 0; place < order.size(); ++place)
      room[place] = std::int64_t{items_[order[place]].depth} - levels[place];
    const std::vector<int> kept = longest_rise(room);
    std::vector<int> depths(items_.size());
    auto anchor = kept.begin();
    for (int place = 0; place < static_cast<int>(order.size()); ++place) {
      if (anchor + 1 != kept.end() && anchor[1] == place) ++anchor;
      depths[order[place]] = static_cast<int>(room[*anchor] + levels[place]);
    }
    undo_needless_changes(depths);
    return depths;
  }

  /// The items at each depth that is in use.
  using Shelves = std::map<int, std::set<int>>;

  /// The runs that the drawn item adds at a depth where none of another kind is.
  int runs_added(const Shelves& drawn, int item, int depth) const {
    if (drawn.contains(depth)) return 0;
    const auto next = drawn.upper_bound(depth);
    const int above = next == drawn.end() ? -1 : graph_.color[*next->second.begin()];
    const int below = next == drawn.begin() ? -2 : graph_.color[*std::prev(next)->second.begin()];
    return (graph_.color[item] != above ? 1 : 0) + (graph_.color[item] != below ? 1 : 0) - (above != below ? 1 : 0);
  }

  bool can_return(int item, const std::vector<int>& depths, const Shelves& all) const {
    const int old = items_[item].depth;
    const auto there = all.find(old);
    return (there == all.end() || items_[*there->second.begin()].kind == items_[item].kind) &&
           std::ranges::all_of(graph_.before[item], [&](int earlier) { return depths[earlier] < old; }) &&
           std::ranges::all_of(graph_.after[item], [&](int later) { return depths[later] > old; });
  }

  void undo_needless_changes(std::vector<int>& depths) const {
    Shelves all;
    Shelves drawn;
    const auto put = [&](int item) {
      all[depths[item]].insert(item);
      if (items_[item].drawn) drawn[depths[item]].insert(item);
    };
    const auto take = [&](Shelves& shelves, int item) {
      if (shelves[depths[item]].erase(item); shelves[depths[item]].empty()) shelves.erase(depths[item]);
    };
    for (int item = 0; item < graph_.size(); ++item) put(item);
    for (bool undone = true; std::exchange(undone, false);) {
      for (int item = 0; item < graph_.size(); ++item) {
        const int old = items_[item].depth;
        if (depths[item] == old || !can_return(item, depths, all)) continue;
        take(all, item);
        take(drawn, item);
        if (!items_[item].drawn || runs_added(drawn, item, old) <= runs_added(drawn, item, depths[item])) {
          depths[item] = old;
          undone = true;
        }
        put(item);
      }
    }
  }

  const std::vector<DepthItem>& items_;
  Precedence graph_;
  std::vector<int> drawn_;
};

}  // namespace

Renumbering renumber(const std::vector<DepthItem>& items, const std::function<bool(int, int)>& must_precede,
                     Effort effort) {
  return Renumberer(items, must_precede).solve(effort);
}

}  // namespace drydraw::optimize
