#include "models/optimize/precedence.h"

#include <algorithm>
#include <cstdint>

namespace drydraw::optimize {

namespace {

/// For each item, the set of all that come before it.
class Ancestry {
 public:
  explicit Ancestry(std::size_t items) : words_(items / 64 + 1), bits_(items * words_) {}

  bool precedes(int earlier, int item) const {
    return ((bits_[item * words_ + earlier / 64] >> (earlier % 64)) & 1U) != 0;
  }

  void link(int earlier, int item) {
    for (int word = 0; word <= earlier / 64; ++word) bits_[item * words_ + word] |= bits_[earlier * words_ + word];
    bits_[item * words_ + earlier / 64] |= std::uint64_t{1} << (earlier % 64);
  }

 private:
  std::size_t words_;
  std::vector<std::uint64_t> bits_;
};

}  // namespace

void Precedence::add(int item_color, std::vector<int> earlier) {
  for (const int item : earlier) after[item].push_back(size());
  color.push_back(item_color);
  color_count = std::max(color_count, item_color + 1);
  before.push_back(std::move(earlier));
  after.emplace_back();
}

Precedence build_precedence(const std::vector<int>& colors, const std::function<bool(int, int)>& must_precede) {
  Precedence graph;
  Ancestry ancestry(colors.size());
  for (const int color : colors) {
    const int item = graph.size();
    std::vector<int> earlier;
    for (int other = item - 1; other >= 0; --other) {
      if (ancestry.precedes(other, item) || !must_precede(other, item)) continue;
      earlier.push_back(other);
      ancestry.link(other, item);
    }
    graph.add(color, std::move(earlier));
  }
  return graph;
}

Precedence bridged(const Precedence& graph, const std::vector<int>& kept) {
  Ancestry ancestry(graph.color.size());
  for (int item = 0; item < graph.size(); ++item) {
    for (const int earlier : graph.before[item]) ancestry.link(earlier, item);
  }
  std::vector<int> colors(kept.size());
  std::ranges::transform(kept, colors.begin(), [&](int item) { return graph.color[item]; });
  return build_precedence(colors, [&](int a, int b) { return ancestry.precedes(kept[a], kept[b]); });
}

Precedence induced(const Precedence& graph, const std::function<bool(int)>& keep) {
  Precedence part;
  std::vector<int> number(graph.color.size(), -1);
  for (int item = 0; item < graph.size(); ++item) {
    if (!keep(item)) continue;
    number[item] = part.size();
    std::vector<int> earlier;
    for (const int other : graph.before[item]) {
      if (number[other] >= 0) earlier.push_back(number[other]);
    }
    part.add(graph.color[item], std::move(earlier));
  }
  return part;
}

Precedence reversed(const Precedence& graph) {
  Precedence mirror;
  for (int item = graph.size() - 1; item >= 0; --item) {
    std::vector<int> earlier = graph.after[item];
    for (int& other : earlier) other = graph.size() - 1 - other;
    mirror.add(graph.color[item], std::move(earlier));
  }
  return mirror;
}

std::vector<int> chain_heights(const Precedence& graph) {
  std::vector<int> heights(graph.color.size(), 1);
  for (int item = graph.size() - 1; item >= 0; --item) {
    for (const int later : graph.after[item])
      heights[item] = std::max(heights[item], heights[later] + (graph.color[later] == graph.color[item] ? 0 : 1));
  }
  return heights;
}

std::vector<int> earliest_runs(const Precedence& graph, const Runs& runs) {
  std::vector<int> run(graph.color.size(), 0);
  for (int item = 0; item < graph.size(); ++item) {
    for (const int earlier : graph.before[item]) run[item] = std::max(run[item], run[earlier]);
    while (runs.at(run[item]) != graph.color[item]) ++run[item];
  }
  return run;
}

std::vector<int> latest_runs(const Precedence& graph, const Runs& runs) {
  std::vector<int> run(graph.color.size(), static_cast<int>(runs.size()) - 1);
  for (int item = graph.size() - 1; item >= 0; --item) {
    for (const int later : graph.after[item]) run[item] = std::min(run[item], run[later]);
    while (runs.at(run[item]) != graph.color[item]) --run[item];
  }
  return run;
}

}  // namespace drydraw::optimize
