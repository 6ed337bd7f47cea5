#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace drydraw::order {

/// Some of the ids below kCapacity. Larger ones are never members.
class IdSet {
 public:
  static constexpr int kCapacity = 256;

  bool has(int id) const { return id < kCapacity && (words_[id / 64] >> (id % 64) & 1U) != 0; }

  void add(int id) {
    if (id < kCapacity) words_[id / 64] |= std::uint64_t{1} << (id % 64);
  }

  void add(const IdSet& other) {
    for (std::size_t word = 0; word < words_.size(); ++word) words_[word] |= other.words_[word];
  }

  bool meets(const IdSet& other) const {
    std::uint64_t common = 0;
    for (std::size_t word = 0; word < words_.size(); ++word) common |= words_[word] & other.words_[word];
    return common != 0;
  }

  template <class Visit>
  void each(Visit visit) const {
    for (int word = 0; word < kCapacity / 64; ++word) {
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) visit(64 * word + std::countr_zero(bits));
    }
  }

 private:
  std::array<std::uint64_t, kCapacity / 64> words_{};
};

/// What is decided about the order of some ids, kept transitively closed.
class PartialOrder {
 public:
  /// Ids from here on are left undecided, which can only widen the bounds.
  static constexpr int kCapacity = IdSet::kCapacity;

  explicit PartialOrder(int ids) : ids_(std::min(ids, kCapacity)) {}

  bool before(int a, int b) const { return a < kCapacity && ids_[a].later.has(b); }
  bool before_any(int id, const IdSet& others) const { return id < kCapacity && ids_[id].later.meets(others); }
  bool after_any(int id, const IdSet& others) const { return id < kCapacity && ids_[id].earlier.meets(others); }

  /// Returns false, and changes nothing, when `b` is already before `a`.
  bool put_before(int a, int b) {
    if (before(b, a)) return false;
    if (a >= kCapacity || b >= kCapacity || before(a, b)) return true;
    Neighbours ends{ids_[a].earlier, ids_[b].later};
    ends.earlier.add(a);
    ends.later.add(b);
    ends.earlier.each([&](int id) { ids_[id].later.add(ends.later); });
    ends.later.each([&](int id) { ids_[id].earlier.add(ends.earlier); });
    return true;
  }

 private:
  struct Neighbours {
    IdSet earlier;
    IdSet later;
  };

  std::vector<Neighbours> ids_;
};

}  // namespace drydraw::order
