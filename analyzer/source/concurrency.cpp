#include "analyzer/source/concurrency.h"

#include <future>
#include <thread>

#include "analyzer/platform/heap.h"

namespace drydraw {

namespace {

thread_local const std::function<bool()>* spare_work = nullptr;

}  // namespace

SpareWork::SpareWork(const std::function<bool()>& work) : outer_(std::exchange(spare_work, &work)) {}
SpareWork::~SpareWork() { spare_work = outer_; }

std::unique_lock<std::mutex> SpareWork::until_locked(std::mutex& mutex, bool may_work) {
  const std::function<bool()>* work = may_work ? std::exchange(spare_work, nullptr) : nullptr;
  std::unique_lock lock(mutex, std::defer_lock);
  while (!lock.try_lock()) {
    if (work != nullptr && (*work)()) continue;
    const Timed waiting(Phase::Waiting);
    lock.lock();
    break;
  }
  if (may_work) spare_work = work;
  return lock;
}

std::size_t thread_count(int jobs) {
  static const unsigned kCores = std::max(std::thread::hardware_concurrency(), 1U);
  return jobs > 0 ? static_cast<unsigned>(jobs) : kCores;
}

void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&, phase = Timed::current()] {
    const Timed timed(phase);
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  const std::size_t threads = std::min(count, thread_count(jobs));
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < threads; ++thread)
    others.push_back(std::async(std::launch::async, [&] {
      platform::prepare_heap();
      drain();
    }));
  drain();
  const Timed waiting(others.empty() ? Timed::current() : Phase::Waiting);
  for (std::future<void>& other : others) other.get();
}

}  // namespace drydraw
