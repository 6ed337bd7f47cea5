#pragma once

#include <optional>
#include <vector>

// Both UI systems sort what shares a layer by run-time ids that no file holds. The order of those
// ids is the same on every layer, so the fewest and the most draw calls come from a search over it.

namespace drydraw::order {

/// A batch key, and how many meshes in a row or in a heap have it.
struct KeyCount {
  int key = 0;
  int count = 0;

  bool operator==(const KeyCount&) const = default;
};

/// The meshes of one layer that sort as equals.
struct TieGroup {
  /// Groups sort by the unknown rank of `major`, then of `minor`. The two never share an id.
  int major = 0;
  int minor = 0;
  std::vector<KeyCount> runs;
  /// The meshes may come in any order, and `runs` has each key once.
  bool shuffled = false;
  /// Comes after the other groups whatever the ids.
  bool last = false;

  bool operator==(const TieGroup&) const = default;
};

/// Equal keys merge from one layer into the next, except across an empty layer.
using TieLayer = std::vector<TieGroup>;

struct RunBounds {
  int min = 0;
  int max = 0;
};

/// Pairs of ids, of which the first is known to sort before the second.
using KnownOrder = std::vector<std::pair<int, int>>;
/// The ids below `count` sort as their numbers do.
KnownOrder in_order(int count);

/// The fewest and the most runs of equal keys over every order of the ids that agrees with `order`. Always sound, and
/// exact unless the search runs out of its fixed number of steps.

/// The result also takes in `known`, which spares the search all that lies within it.
RunBounds bound_runs(const std::vector<TieLayer>& layers, const KnownOrder& order = {},
                     std::optional<RunBounds> known = {});

}  // namespace drydraw::order
