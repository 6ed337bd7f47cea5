#include "models/ugui/layers.h"

namespace drydraw::ugui {

namespace {

/// A bounding box tree over all items, filled in as they are placed. Each node knows the highest layer
/// below it, so a query skips what cannot raise its answer: lists and piles both stay near n log n.
class LayerTree {
 public:
  LayerTree(const std::vector<LayerItem>& items, bool contact_overlaps)
      : items_(items), threshold_(contact_overlaps ? -kContactTolerance : kContactTolerance), leaf_of_(items.size()) {
    std::vector<Centre> order;
    order.reserve(items.size());
    for (const LayerItem& item : items) order.push_back({item.box.centre(), static_cast<int>(order.size())});
    nodes_.reserve(2 * items.size());
    build(order.begin(), order.end(), kNone);
  }

  struct Answer {
    int layer;
    int beneath;
    int layer_by_contact = 0;
  };

  void query(const LayerItem& item, Answer& answer, int index = 0) const {
    const Node& node = nodes_[index];
    const int demand = node.demand(item.key);
    if (demand <= answer.layer) return;
    const float penetration = node.box.penetration(item.box);
    if (penetration <= threshold_ && (penetration <= -kContactTolerance || demand <= answer.layer_by_contact)) return;
    if (node.item == kNone) {
      const bool second_first = nodes_[node.second].demand(item.key) > nodes_[index + 1].demand(item.key);
      query(item, answer, second_first ? node.second : index + 1);
      query(item, answer, second_first ? index + 1 : node.second);
    } else if (penetration > threshold_) {
      answer.layer = demand;
      answer.beneath = node.item;
    } else {
      answer.layer_by_contact = demand;
    }
  }

  void place(int item, int layer) {
    for (int index = leaf_of_[item]; index != kNone; index = nodes_[index].parent) {
      Node& node = nodes_[index];
      node.box = node.box.united(items_[item].box);
      if (layer < node.top_layer) continue;
      node.top_key = layer > node.top_layer || node.top_key == items_[item].key ? items_[item].key : kNone;
      node.top_layer = layer;
    }
  }

 private:
  static constexpr int kNone = -1;

  /// Its first child is the next node.
  struct Node {
    Box box = Box::none();
    int parent = kNone;
    int second = kNone;
    int item = kNone;
    int top_layer = -2;
    /// kNone when the items on the top layer differ.
    int top_key = kNone;

    int demand(int key) const { return top_layer + (top_key == key ? 0 : 1); }
  };

  struct Centre {
    Vec2 point;
    int item;
  };

  using Iterator = std::vector<Centre>::iterator;

  int build(Iterator begin, Iterator end, int parent) {
    const int index = static_cast<int>(nodes_.size());
    nodes_.push_back({.parent = parent});
    if (end - begin == 1) {
      nodes_[index].item = begin->item;
      leaf_of_[begin->item] = index;
      return index;
    }
    Box centres = Box::none();
    std::for_each(begin, end, [&](const Centre& centre) { centres = centres.united({centre.point, centre.point}); });
    const Axis axis = centres.size().x > centres.size().y ? Horizontal : Vertical;
    const auto middle = begin + (end - begin) / 2;
    std::nth_element(begin, middle, end, [&](const Centre& a, const Centre& b) {
      return std::pair(a.point[axis], a.item) < std::pair(b.point[axis], b.item);
    });
    build(begin, middle, index);
    const int second = build(middle, end, index);
    nodes_[index].second = second;
    return index;
  }

  const std::vector<LayerItem>& items_;
  float threshold_;
  std::vector<int> leaf_of_;
  std::vector<Node> nodes_;
};

}  // namespace

Layering assign_layers(const std::vector<LayerItem>& items, bool contact_overlaps) {
  Layering result;
  if (items.empty()) return result;
  LayerTree tree(items, contact_overlaps);
  result.layer.reserve(items.size());
  result.beneath.reserve(items.size());
  int floor = 0;
  int last_barrier = -1;
  int highest = -1;
  for (int index = 0; index < static_cast<int>(items.size()); ++index) {
    LayerTree::Answer answer{floor, last_barrier};
    if (items[index].barrier) {
      answer = {highest + 1, index - 1};
      floor = highest + 2;
      last_barrier = index;
    } else {
      tree.query(items[index], answer);
      tree.place(index, answer.layer);
    }
    highest = std::max(highest, answer.layer);
    result.layer.push_back(answer.layer);
    result.beneath.push_back(answer.beneath);
    result.hinges_on_contact = result.hinges_on_contact || answer.layer_by_contact > answer.layer;
  }
  return result;
}

}  // namespace drydraw::ugui
