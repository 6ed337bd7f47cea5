#include "analyzer/source/concurrency.h"

#include <algorithm>
#include <future>
#include <thread>

namespace drydraw {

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
  for (std::size_t thread = 1; thread < threads; ++thread) others.push_back(std::async(std::launch::async, drain));
  drain();
  const Timed waiting(others.empty() ? Timed::current() : Phase::Waiting);
  for (std::future<void>& other : others) other.get();
}

}  // namespace drydraw
