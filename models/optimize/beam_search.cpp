#include "models/optimize/beam_search.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_set>

#include "models/ui/ids.h"

namespace drydraw {

namespace {

class Beam {
 public:
  Beam(const Precedence& graph, const std::vector<double>& urgency, int width)
      : graph_(graph),
        width_(width),
        words_(graph.size() / 64 + 1),
        of_color_(graph.color_count * words_),
        alike_after_(graph.color.size()),
        states_(2 * words_),
        scratch_(2 * words_) {
    // One more run of urgency about doubles an item's weight; in very long chains less, to stay within a double.
    const double growth = std::min(0.7, 600 / *std::ranges::max_element(urgency));
    for (int item = 0; item < graph.size(); ++item) {
      weights_.push_back(std::exp(growth * urgency[item]));
      insert(&of_color_[graph.color[item] * words_], item);
      if (graph.before[item].empty()) insert(&states_[words_], item);
      std::ranges::copy_if(graph.after[item], std::back_inserter(alike_after_[item]),
                           [&](int later) { return graph.color[later] == graph.color[item]; });
    }
  }

  BeamResult search() {
    levels_.push_back({Step{}});
    while (true) {
      std::vector<Step> candidates;
      for (int state = 0; state < static_cast<int>(levels_.back().size()); ++state) {
        if (!expand(state, candidates)) return {trace(state), exhaustive_};
      }
      keep_best(candidates);
    }
  }

 private:
  using Word = std::uint64_t;

  struct Step {
    /// The weight of what is not yet drawn.
    double left = 0;
    /// Of the set of drawn items.
    Word hash = 0;
    int from = -1;
    int color = -1;
  };

  static void insert(Word* set, int item) { set[item / 64] |= Word{1} << (item % 64); }
  static bool holds(const Word* set, int item) { return ((set[item / 64] >> (item % 64)) & 1U) != 0; }

  /// Leaves the new state in `scratch_`, and readies only the items that `followers` lists.
  bool draw(Step& step, const std::vector<std::vector<int>>& followers) {
    std::copy_n(&states_[step.from * 2 * words_], 2 * words_, scratch_.begin());
    Word* drawn = scratch_.data();
    Word* ready = drawn + words_;
    bool any = false;
    for (int word = 0; word < words_; ++word) {
      while (const Word waiting = ready[word] & of_color_[step.color * words_ + word]) {
        const int item = word * 64 + std::countr_zero(waiting);
        ready[word] ^= Word{1} << (item % 64);
        insert(drawn, item);
        any = true;
        step.left -= weights_[item];
        step.hash ^= scramble(item);
        for (const int later : followers[item]) {
          if (std::ranges::all_of(graph_.before[later], [&](int earlier) { return holds(drawn, earlier); }))
            insert(ready, later);
        }
      }
    }
    return any;
  }

  /// Returns false when the state has nothing left to draw.
  bool expand(int state, std::vector<Step>& candidates) {
    const std::size_t known = candidates.size();
    const Step& last = levels_.back()[state];
    for (int color = 0; color < graph_.color_count; ++color) {
      Step step{last.left, last.hash, state, color};
      if (color != last.color && draw(step, alike_after_)) candidates.push_back(step);
    }
    return candidates.size() > known;
  }

  double weight_left() const {
    double left = 0;
    for (int item = 0; item < graph_.size(); ++item) left += holds(scratch_.data(), item) ? 0 : weights_[item];
    return left;
  }

  void keep_best(std::vector<Step>& candidates) {
    // Subtracting ever smaller weights loses precision, so the sums are made afresh now and then.
    constexpr std::size_t kRefreshEvery = 16;
    std::ranges::stable_sort(candidates, {}, &Step::left);
    std::vector<Step> kept;
    std::vector<Word> states;
    std::unordered_set<Word> seen(2 * std::min<std::size_t>(width_, candidates.size()));
    for (Step step : candidates) {
      if (!seen.insert(step.hash).second) continue;
      if (static_cast<int>(kept.size()) == width_) {
        exhaustive_ = false;
        break;
      }
      kept.push_back(step);
      draw(step, graph_.after);
      if (levels_.size() % kRefreshEvery == 0) kept.back().left = weight_left();
      states.insert(states.end(), scratch_.begin(), scratch_.end());
    }
    states_ = std::move(states);
    levels_.push_back(std::move(kept));
  }

  Runs trace(int state) const {
    Runs runs(levels_.size() - 1);
    for (std::size_t level = runs.size(); level > 0; --level) {
      runs[level - 1] = levels_[level][state].color;
      state = levels_[level][state].from;
    }
    return runs;
  }

  const Precedence& graph_;
  int width_;
  int words_;
  std::vector<double> weights_;
  std::vector<Word> of_color_;
  std::vector<std::vector<int>> alike_after_;
  /// For each state of the last level, two sets: the items drawn, and those that could be drawn next.
  std::vector<Word> states_;
  std::vector<Word> scratch_;
  std::vector<std::vector<Step>> levels_;
  bool exhaustive_ = true;
};

}  // namespace

BeamResult beam_search(const Precedence& graph, const std::vector<double>& urgency, int width) {
  return graph.size() == 0 ? BeamResult{} : Beam(graph, urgency, width).search();
}

}  // namespace drydraw
