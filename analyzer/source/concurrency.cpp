#include "analyzer/source/concurrency.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace drydraw {

void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto drain = [&] {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  const std::size_t threads =
      std::min<std::size_t>(count, jobs > 0 ? static_cast<unsigned>(jobs) : std::thread::hardware_concurrency());
  std::vector<std::future<void>> others;
  for (std::size_t thread = 1; thread < threads; ++thread) others.push_back(std::async(std::launch::async, drain));
  drain();
  for (std::future<void>& other : others) other.get();
}

}  // namespace drydraw
