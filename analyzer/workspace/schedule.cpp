#include "analyzer/workspace/schedule.h"

#include <numeric>

namespace drydraw {

namespace {

/// Small ones stay beside their neighbours, whose assets they share.
std::vector<std::size_t> largest_first(const Source& source, const std::vector<std::string>& names, int jobs) {
  constexpr std::uint64_t kSmall = 64 << 10;
  std::vector<std::size_t> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  if (thread_count(jobs) == 1) return order;
  std::vector<std::uint64_t> sizes(names.size());
  parallel_for(names.size(), jobs,
               [&](std::size_t index) { sizes[index] = std::max(source.size_hint(names[index]), kSmall); });
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return sizes[index]; });
  return order;
}

}  // namespace

void schedule_screens(const unity::Project& project, const std::vector<std::string>& names,
                      const std::function<bool(const std::string&)>& is_file,
                      const std::function<void(std::size_t)>& work) {
  const int jobs = project.options().jobs;
  const std::vector<std::size_t> order = largest_first(project.source(), names, jobs);
  std::atomic<std::size_t> started = 0;
  std::atomic<std::size_t> ahead = 0;
  const std::function<bool()> read_ahead = [&] {
    const std::size_t turn = std::max<std::size_t>(ahead, started) + 1;
    ahead = turn;
    if (turn >= order.size()) return false;
    const std::string& name = names[order[turn]];
    if (is_prefab(name) && is_file(name)) project.prefabs().read_ahead(name);
    return true;
  };
  // Reading ahead needs these, so no thread may be left waiting for them.
  if (order.size() > 1) project.scripts();
  parallel_for(order.size(), jobs, [&](std::size_t turn) {
    const SpareWork spare(read_ahead);
    started = turn;
    work(order[turn]);
  });
}

}  // namespace drydraw
