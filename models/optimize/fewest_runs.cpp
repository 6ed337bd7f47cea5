#include "models/optimize/fewest_runs.h"

#include <algorithm>
#include <array>
#include <random>

#include "models/optimize/beam_search.h"

namespace drydraw::optimize {

namespace {

struct SearchBudget {
  int passes;
  int pass_width;
  /// For each run of the answer.
  int windows;
  int window_width;
  int bound_width;
};

constexpr SearchBudget kQuickSearch{2, 24, 0, 0, 24};
constexpr SearchBudget kThoroughSearch{8, 256, 14, 40, 512};

std::vector<double> height_urgency(const Precedence& graph) {
  const std::vector<int> heights = chain_heights(graph);
  return {heights.begin(), heights.end()};
}

/// Each colour needs as many runs as it has on any one chain.
int color_bound(const Precedence& graph) {
  int total = 0;
  std::vector<int> count(graph.color.size());
  for (int color = 0; color < graph.color_count; ++color) {
    for (int item = 0; item < graph.size(); ++item) {
      const int own = graph.color[item] == color ? 1 : 0;
      count[item] = own;
      for (const int earlier : graph.before[item])
        count[item] = std::max(count[item], count[earlier] + (graph.color[earlier] == color ? 0 : own));
    }
    total += *std::ranges::max_element(count);
  }
  return total;
}

class RunSearch {
 public:
  RunSearch(const Precedence& graph, SearchBudget budget) : sides_{graph, reversed(graph)}, budget_(budget) {
    // A step costs more with every colour and item, so the largest panels get narrower beams.
    constexpr std::int64_t kFullWidthLoad = 40000;
    const std::int64_t load = std::int64_t{graph.size()} * graph.color_count;
    for (int* amount : {&budget_.pass_width, &budget_.window_width, &budget_.bound_width}) {
      *amount = static_cast<int>(std::max<std::int64_t>(1, *amount * kFullWidthLoad / std::max(load, kFullWidthLoad)));
    }
  }

  RunOrder search() {
    best_.lower_bound = color_bound(sides_[0]);
    run_passes();
    raise_bound();
    constexpr int kMostWindows = 2000;
    const int windows = std::min(kMostWindows, budget_.windows * length());
    for (int window = 0; window < windows && !solved(); ++window) redo_window(window % 2);
    return best_;
  }

 private:
  int length() const { return static_cast<int>(best_.runs.size()); }
  bool solved() const { return length() == best_.lower_bound; }

  static Runs facing(int side, Runs runs) {
    if (side == 1) std::ranges::reverse(runs);
    return runs;
  }

  /// Passes go forward and backward in turn. Each learns from the answers so far how late every item can
  /// be drawn, which says more than its own chain does, since it includes the wait for other chains.
  void run_passes() {
    constexpr double kLearningRate = 0.3;
    constexpr double kTrust = 0.7;
    const std::array heights{height_urgency(sides_[0]), height_urgency(sides_[1])};
    const double longest = *std::ranges::max_element(heights[0]);
    std::array learned = heights;
    Runs last;
    for (int pass = 0; pass < budget_.passes && !solved(); ++pass) {
      const int side = pass % 2;
      std::vector<double> urgency = heights[side];
      const std::vector<int> latest = pass == 0 ? std::vector<int>{} : latest_runs(sides_[side], facing(side, last));
      for (std::size_t item = 0; item < latest.size(); ++item) {
        const double needed = longest * (1 - latest[item] / static_cast<double>(last.size()));
        learned[side][item] += kLearningRate * (needed - learned[side][item]);
        urgency[item] += kTrust * (learned[side][item] - urgency[item]);
      }
      const BeamResult found = beam_search(sides_[side], urgency, budget_.pass_width);
      last = facing(side, found.runs);
      if (pass == 0 || last.size() <= best_.runs.size()) best_.runs = last;
      if (found.exhaustive) best_.lower_bound = length();
    }
  }

  /// Leaving items out never costs a run, so the exact answer for the longest chains bounds the whole.
  void raise_bound() {
    const std::vector<int> above = chain_heights(sides_[0]);
    const std::vector<int> below = chain_heights(sides_[1]);
    for (int least = *std::ranges::max_element(above); least > 0 && !solved(); least -= 1 + least / 32) {
      const Precedence part =
          induced(sides_[0], [&](int item) { return above[item] + below[below.size() - 1 - item] - 1 >= least; });
      const BeamResult found = beam_search(part, height_urgency(part), budget_.bound_width);
      best_.lower_bound = std::max(best_.lower_bound, found.exhaustive ? static_cast<int>(found.runs.size()) : least);
      if (!found.exhaustive) break;
    }
  }

  /// Solves a stretch of the answer again, for the few items that the runs around it cannot draw. An equally
  /// long stretch is taken too: it moves slack to where a later window can use it.
  void redo_window(int side) {
    constexpr int kShortest = 8;
    constexpr int kSpread = 10;
    constexpr double kNoise = 2;
    Runs runs = facing(side, best_.runs);
    const int span = std::min(length(), kShortest + pick(kSpread));
    const int begin = std::clamp(pick(length() + 1) - span / 2, 0, length() - span);
    const std::vector<int> earliest = earliest_runs(sides_[side], runs);
    const std::vector<int> latest = latest_runs(sides_[side], runs);
    const Precedence part =
        induced(sides_[side], [&](int item) { return earliest[item] >= begin && latest[item] < begin + span; });
    std::vector<double> urgency = height_urgency(part);
    for (double& value : urgency) value += kNoise * pick(1000) / 1000;
    const Runs stretch = beam_search(part, urgency, budget_.window_width).runs;
    if (static_cast<int>(stretch.size()) > span) return;
    runs.insert(runs.erase(runs.begin() + begin, runs.begin() + begin + span), stretch.begin(), stretch.end());
    runs.erase(std::unique(runs.begin(), runs.end()), runs.end());
    best_.runs = facing(side, runs);
  }

  /// The standard's distributions differ between libraries; its engines do not.
  int pick(int count) { return static_cast<int>(random_() % count); }

  std::array<Precedence, 2> sides_;
  SearchBudget budget_;
  RunOrder best_;
  std::mt19937 random_;
};

}  // namespace

RunOrder fewest_runs(const Precedence& graph, Effort effort) {
  return graph.size() == 0 ? RunOrder{}
                           : RunSearch(graph, effort == Effort::Quick ? kQuickSearch : kThoroughSearch).search();
}

}  // namespace drydraw::optimize
