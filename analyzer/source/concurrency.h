#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace drydraw {

/// Calls `work` with every index below `count`, on up to `jobs` threads; 0 means one for each core.
/// The first exception stops the loop and is thrown again here.
void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

/// A value made on first use, once, whichever thread asks first.
template <class Value>
class Once {
 public:
  template <class Make>
  const Value& get(Make make) const {
    if (!ready_.load(std::memory_order_acquire)) {
      const std::lock_guard lock(mutex_);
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
template <class Key, class Value>
class OnceMap {
 public:
  template <class Make>
  const Value& get(const Key& key, Make make) const {
    std::unique_lock lock(mutex_);
    const Once<Value>& slot = slots_[key];
    lock.unlock();
    return slot.get(make);
  }

 private:
  mutable std::mutex mutex_;
  mutable std::unordered_map<Key, Once<Value>> slots_;
};

}  // namespace drydraw
