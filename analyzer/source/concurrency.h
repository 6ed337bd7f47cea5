#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "analyzer/source/timings.h"

namespace drydraw {

/// `jobs`, or one for each core when that is 0.
std::size_t thread_count(int jobs);

/// Calls `work` with every index below `count`, on up to `jobs` threads.
/// The first exception stops the loop and is thrown again here.
void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

/// While it lives, this thread calls `work` rather than wait for a Loaded value that another thread is making, until
/// that returns false. The work must need no value that is made from a Loaded one.
class SpareWork {
 public:
  explicit SpareWork(const std::function<bool()>& work);
  SpareWork(const SpareWork&) = delete;
  SpareWork& operator=(const SpareWork&) = delete;
  ~SpareWork();

  static std::unique_lock<std::mutex> until_locked(std::mutex& mutex, bool may_work);

 private:
  const std::function<bool()>* outer_;
};

/// A value made on first use, once, whichever thread asks first.
template <class Value, bool kWorksMeanwhile = false>
class Once {
 public:
  template <class Make>
  const Value& get(Make make) const {
    if (!ready_.load(std::memory_order_acquire)) {
      const std::unique_lock lock = SpareWork::until_locked(mutex_, kWorksMeanwhile);
      if (!value_) value_.emplace(make());
      ready_.store(true, std::memory_order_release);
    }
    return *value_;
  }

 private:
  mutable std::mutex mutex_;
  mutable std::atomic<bool> ready_ = false;
  mutable std::optional<Value> value_;
};

/// A Once for each key. Making one value may ask for others, but never for itself.
/// Finding a key takes no lock: every thread asks for the same few sprites and fonts all the time.
template <class Key, class Value, bool kWorksMeanwhile = false>
class OnceMap {
 public:
  template <class Make>
  const Value& get(const Key& key, Make make) const {
    const Table* table = table_.load(std::memory_order_acquire);
    const Slot* slot = table == nullptr ? nullptr : probe(*table, key).second;
    return (slot != nullptr ? *slot : add(key)).value.get(make);
  }

 private:
  struct Slot {
    explicit Slot(Key own) : key(std::move(own)) {}
    Key key;
    Once<Value, kWorksMeanwhile> value;
  };
  using Table = std::vector<std::atomic<const Slot*>>;

  /// The key's place and its slot, or the free place where it belongs.
  static std::pair<std::size_t, const Slot*> probe(const Table& table, const Key& key) {
    for (std::size_t step = scramble(std::hash<Key>{}(key));; ++step) {
      const std::size_t place = step & (table.size() - 1);
      const Slot* slot = table[place].load(std::memory_order_acquire);
      if (slot == nullptr || slot->key == key) return {place, slot};
    }
  }

  const Slot& add(const Key& key) const {
    const std::lock_guard lock(mutex_);
    if (tables_.empty() || 2 * slots_.size() >= tables_.back().size()) grow();
    auto [place, slot] = probe(tables_.back(), key);
    if (slot == nullptr) tables_.back()[place].store(slot = &slots_.emplace_back(key), std::memory_order_release);
    return *slot;
  }

  void grow() const {
    Table& table = tables_.emplace_back(tables_.empty() ? 64 : 4 * tables_.back().size());
    for (const Slot& slot : slots_) table[probe(table, slot.key).first].store(&slot, std::memory_order_relaxed);
    table_.store(&table, std::memory_order_release);
  }

  mutable std::atomic<const Table*> table_ = nullptr;
  mutable std::mutex mutex_;
  mutable std::deque<Slot> slots_;
  /// Outgrown ones stay, since another thread may still be reading them.
  mutable std::deque<Table> tables_;
};

/// For what takes long to make, such as a font or an atlas.
template <class Value>
using Loaded = Once<Value, true>;
template <class Key, class Value>
using LoadedMap = OnceMap<Key, Value, true>;

}  // namespace drydraw
