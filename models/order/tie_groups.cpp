#include "models/order/tie_groups.h"

#include <algorithm>
#include <numeric>
#include <span>

namespace drydraw::order {

namespace {

/// The keys that can merge with a neighbour, and the two most frequent of the others.
std::vector<KeyCount> end_candidates(const std::vector<KeyCount>& by_count, const std::vector<int>& neighbours) {
  std::vector<KeyCount> result;
  int others = 0;
  for (const KeyCount& run : by_count) {
    if (std::ranges::binary_search(neighbours, run.key) || others++ < 2) result.push_back(run);
  }
  return result;
}

/// A key stands apart only as often as the other meshes leave gaps for it.
int most_runs(const std::vector<KeyCount>& by_count, int total, int first, int last) {
  int merged = 0;
  for (const KeyCount& run : std::span(by_count).first(std::min<std::size_t>(by_count.size(), 3))) {
    const int gaps = total - run.count - 1 + (run.key == first ? 1 : 0) + (run.key == last ? 1 : 0);
    merged = std::max(merged, run.count - gaps);
  }
  return total - merged;
}

}  // namespace

std::vector<Arrangement> arrangements_of(const TieGroup& group, Goal goal, const std::vector<int>& keys_before,
                                         const std::vector<int>& keys_after) {
  const int keys = static_cast<int>(group.runs.size());
  if (!group.shuffled || keys == 1)
    return {{group.runs.front().key, group.runs.back().key, keys * static_cast<int>(goal)}};
  std::vector<KeyCount> by_count = group.runs;
  std::ranges::stable_sort(by_count, std::greater{}, &KeyCount::count);
  const int total =
      std::accumulate(by_count.begin(), by_count.end(), 0, [](int sum, KeyCount run) { return sum + run.count; });
  const std::vector<KeyCount> lasts = end_candidates(by_count, keys_after);
  std::vector<Arrangement> result;
  for (const KeyCount& first : end_candidates(by_count, keys_before)) {
    for (const KeyCount& last : lasts) {
      const bool same = first.key == last.key;
      if (same && first.count < 2) continue;
      result.push_back(
          {first.key, last.key,
           goal == Goal::Fewest ? keys + (same ? 1 : 0) : -most_runs(by_count, total, first.key, last.key)});
    }
  }
  return result;
}

}  // namespace drydraw::order
