#pragma once

#include <functional>
#include <vector>

namespace drydraw::optimize {

/// Which item must be drawn before which, as a graph without cycles. Every edge goes to a higher number.
/// Items of one colour can share a draw call.
struct Precedence {
  std::vector<int> color;
  std::vector<std::vector<int>> before;
  std::vector<std::vector<int>> after;
  int color_count = 0;

  int size() const { return static_cast<int>(color.size()); }
  /// Appends an item that follows the items `earlier`.
  void add(int item_color, std::vector<int> earlier);
};

/// The colour of each draw call, in order.
using Runs = std::vector<int>;

/// Asks `must_precede(a, b)` for a < b, and keeps only the edges that no others imply.
Precedence build_precedence(const std::vector<int>& colors, const std::function<bool(int, int)>& must_precede);
/// The items `kept`, in that order, with the order that paths through the other items imply.
Precedence bridged(const Precedence& graph, const std::vector<int>& kept);
/// The items that `keep` accepts, with the edges among them only.
Precedence induced(const Precedence& graph, const std::function<bool(int)>& keep);
/// Item `i` becomes `size - 1 - i`.
Precedence reversed(const Precedence& graph);

/// For each item, the most runs on any chain that starts with it.
std::vector<int> chain_heights(const Precedence& graph);
/// The first and the last of `runs` that can draw each item. `runs` must be able to draw them all.
std::vector<int> earliest_runs(const Precedence& graph, const Runs& runs);
std::vector<int> latest_runs(const Precedence& graph, const Runs& runs);

}  // namespace drydraw::optimize
