#pragma once

#include <algorithm>
#include <bitset>
#include <vector>

namespace drydraw {

/// What is decided about the order of some ids, kept transitively closed.
class PartialOrder {
 public:
  /// Ids from here on are left undecided, which can only widen the bounds.
  static constexpr int kCapacity = 256;

  explicit PartialOrder(int ids) : later_(std::min(ids, kCapacity)) {}

  bool before(int a, int b) const { return a < kCapacity && b < kCapacity && later_[a].test(b); }

  /// Returns false, and changes nothing, when `b` is already before `a`.
  bool put_before(int a, int b) {
    if (before(b, a)) return false;
    if (a >= kCapacity || b >= kCapacity || before(a, b)) return true;
    const std::bitset<kCapacity> gained = std::bitset<kCapacity>(later_[b]).set(b);
    for (int id = 0; id < static_cast<int>(later_.size()); ++id) {
      if (id == a || later_[id].test(a)) later_[id] |= gained;
    }
    return true;
  }

 private:
  std::vector<std::bitset<kCapacity>> later_;
};

}  // namespace drydraw
