#include "models/optimize/beam_search.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "models/base/flat_map.h"

namespace drydraw::optimize {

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
        reach_(words_) {
    // One more run of urgency about doubles an item's weight; in very long chains less, to stay within a double.
    const double growth = std::min(0.7, 600 / *std::ranges::max_element(urgency));
    for (int item = 0; item < graph.size(); ++item) {
      weights_.push_back(std::exp(growth * urgency[item]));
      insert(&of_color_[graph.color[item] * words_], item);
      if (graph.before[item].empty()) insert(&states_[words_], item);
      std::ranges::copy_if(graph.after[item], std::back_inserter(alike_after_[item]),
                           [&](int later) { return graph.color[later] == graph.color[item]; });
    }
    weights_.resize(words_ * 64);
  }

  BeamResult search() {
    levels_.push_back({Step{}});
    for (std::vector<Step> candidates;; candidates.clear()) {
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

  /// Adds a step for each colour that can draw something, in one pass over the items: a colour readies only its own.
  /// Returns false when the state has nothing left to draw.
  bool expand(int state, std::vector<Step>& candidates) {
    const Step& last = levels_.back()[state];
    const Word* drawn = &states_[state * 2 * words_];
    std::copy_n(drawn + words_, words_, reach_.begin());
    by_color_.assign(graph_.color_count, {last.left, last.hash, state});
    for (int word = 0; word < words_; ++word) {
      for (Word done = 0; reach_[word] != done;) {
        const int item = word * 64 + std::countr_zero(reach_[word] ^ done);
        done |= Word{1} << (item % 64);
        Step& step = by_color_[graph_.color[item]];
        step = {step.left - weights_[item], step.hash ^ scramble(item), state, graph_.color[item]};
        reach_followers(item, drawn);
      }
    }
    const std::size_t known = candidates.size();
    std::ranges::copy_if(by_color_, std::back_inserter(candidates), [](const Step& step) { return step.color >= 0; });
    return candidates.size() > known;
  }

  void reach_followers(int item, const Word* drawn) {
    const auto is_no_obstacle = [&](int earlier) {
      return holds(drawn, earlier) || (graph_.color[earlier] == graph_.color[item] && holds(reach_.data(), earlier));
    };
    for (const int later : alike_after_[item]) {
      if (std::ranges::all_of(graph_.before[later], is_no_obstacle)) insert(reach_.data(), later);
    }
  }

  /// Changes a state by drawing all that it can of one colour.
  void draw(int color, Word* drawn) const {
    Word* ready = drawn + words_;
    const Word* of_color = &of_color_[color * words_];
    for (int word = 0; word < words_; ++word) {
      while (const Word waiting = ready[word] & of_color[word]) {
        const int item = word * 64 + std::countr_zero(waiting);
        ready[word] ^= Word{1} << (item % 64);
        insert(drawn, item);
        for (const int later : graph_.after[item]) {
          if (std::ranges::all_of(graph_.before[later], [&](int earlier) { return holds(drawn, earlier); }))
            insert(ready, later);
        }
      }
    }
  }

  double weight_left(const Word* drawn) const {
    double left = 0;
    for (int word = 0; word < words_; ++word) {
      for (Word undrawn = ~drawn[word]; undrawn != 0; undrawn &= undrawn - 1)
        left += weights_[word * 64 + std::countr_zero(undrawn)];
    }
    return left;
  }

  void keep_best(std::vector<Step>& candidates) {
    // Subtracting ever smaller weights loses precision, so the sums are made afresh now and then.
    constexpr std::size_t kRefreshEvery = 16;
    std::ranges::stable_sort(candidates, {}, &Step::left);
    std::vector<Step> kept;
    kept.reserve(std::min<std::size_t>(width_, candidates.size()));
    next_states_.clear();
    seen_.clear();
    for (const Step& step : candidates) {
      if (!seen_.insert(step.hash).second) continue;
      if (static_cast<int>(kept.size()) == width_) {
        exhaustive_ = false;
        break;
      }
      kept.push_back(step);
      const Word* from = &states_[step.from * 2 * words_];
      Word* state = &*next_states_.insert(next_states_.end(), from, from + 2 * words_);
      draw(step.color, state);
      if (levels_.size() % kRefreshEvery == 0) kept.back().left = weight_left(state);
    }
    states_.swap(next_states_);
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
  /// Zero for the bits beyond the last item.
  std::vector<double> weights_;
  std::vector<Word> of_color_;
  std::vector<std::vector<int>> alike_after_;
  /// For each state of the last level, two sets: the items drawn, and those that could be drawn next.
  std::vector<Word> states_;
  /// Scratch space, kept to save allocations.
  std::vector<Word> next_states_;
  FlatSet<Word> seen_;
  std::vector<Word> reach_;
  std::vector<Step> by_color_;
  std::vector<std::vector<Step>> levels_;
  bool exhaustive_ = true;
};

}  // namespace

BeamResult beam_search(const Precedence& graph, const std::vector<double>& urgency, int width) {
  return graph.size() == 0 ? BeamResult{} : Beam(graph, urgency, width).search();
}

}  // namespace drydraw::optimize
