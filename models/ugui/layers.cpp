#include "models/ugui/layers.h"

#include <cstdint>

namespace drydraw::ugui {

namespace {

/// The least overlap that is more than the noise in our own arithmetic, at this distance from the origin.
float noise_at(const Box& box) {
  constexpr float kLeast = 9e-5F;
  const float reach = std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
  return std::clamp(reach * 4 * std::numeric_limits<float>::epsilon(), kLeast, kContactTolerance);
}

/// A bounding box tree over all items, filled in as they are placed. Each node knows the highest layer
/// below it, so a query skips what cannot raise its answer: lists and piles both stay near n log n.
class LayerTree {
 public:
  LayerTree(const std::vector<LayerItem>& items, Rounding rounding)
      : items_(items), rounding_(rounding), leaf_of_(items.size()) {
    std::vector<Centre> order;
    order.reserve(items.size());
    for (const LayerItem& item : items) order.push_back({item.box.centre(), static_cast<int>(order.size())});
    nodes_.reserve(2 * items.size());
    build(order.begin(), order.end(), kNone);
  }

  struct Answer {
    int layer;
    int beneath;
    /// The highest layer that a mere contact asks for, and that a real overlap does.
    int layer_by_contact = 0;
    int sure_layer = 0;
  };

  void query(const LayerItem& item, Answer& answer, int index = 0) const {
    const Node& node = nodes_[index];
    const int demand = node.demand(item.key);
    if (demand <= answer.sure_layer) return;
    const float penetration = node.box.penetration(item.box);
    if (penetration <= -kContactTolerance) return;
    // What is left here can only repeat a contact that is known.
    if (penetration <= kContactTolerance && demand <= answer.layer_by_contact &&
        (demand <= answer.layer || rounding_ == Rounding::Apart || (rounding_ == Rounding::Guess && penetration <= 0)))
      return;
    if (node.item == kNone) {
      const bool second_first = nodes_[node.second].demand(item.key) > nodes_[index + 1].demand(item.key);
      query(item, answer, second_first ? node.second : index + 1);
      query(item, answer, second_first ? index + 1 : node.second);
      return;
    }
    const bool sure = penetration > kContactTolerance;
    if (!sure && item.exact && items_[node.item].exact) return;
    int& kind = sure ? answer.sure_layer : answer.layer_by_contact;
    kind = std::max(kind, demand);
    if (demand <= answer.layer || !(sure || contact_overlaps(item.box, node.box, penetration))) return;
    answer.layer = demand;
    answer.beneath = node.item;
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

  bool contact_overlaps(const Box& a, const Box& b, float penetration) const {
    if (rounding_ == Rounding::Guess) return penetration > noise_at(a);
    if (rounding_ < Rounding::FirstMix) return rounding_ == Rounding::Overlaps;
    // Contacts along one line go the same way.
    const Box shared = a.intersected(b);
    const float line = shared.size().x < shared.size().y ? shared.min.x : shared.min.y;
    const std::uint32_t scattered = static_cast<std::uint32_t>(to_int(std::round(line * 8))) * 0x9E3779B1U;
    return (scattered >> (24U + static_cast<unsigned>(rounding_)) & 1U) != 0;
  }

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
  Rounding rounding_;
  std::vector<int> leaf_of_;
  std::vector<Node> nodes_;
};

}  // namespace

Layering assign_layers(const std::vector<LayerItem>& items, Rounding rounding) {
  Layering result;
  if (items.empty()) return result;
  LayerTree tree(items, rounding);
  result.layer.reserve(items.size());
  result.beneath.reserve(items.size());
  int floor = 0;
  int last_barrier = -1;
  int highest = -1;
  for (int index = 0; index < static_cast<int>(items.size()); ++index) {
    LayerTree::Answer answer{floor, last_barrier, 0, floor};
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
    result.hinges_on_contact = result.hinges_on_contact || answer.layer_by_contact > answer.sure_layer;
  }
  return result;
}

}  // namespace drydraw::ugui
