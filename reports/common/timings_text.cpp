#include "reports/common/timings_text.h"

#include <fmt/core.h>

#include "reports/common/table.h"

namespace drydraw {

std::string timings_text(const std::vector<PhaseTime>& phases, std::chrono::nanoseconds wall) {
  const auto milliseconds = [](std::chrono::duration<double, std::milli> time) {
    return fmt::format("{:.1f}", time.count());
  };
  Table table({{"Phase"}, {"ms, over all threads", true}});
  for (const PhaseTime& phase : phases) table.add({std::string(phase.name), milliseconds(phase.time)});
  return table.text(Terminal{}) + fmt::format("{} ms by the clock\n", milliseconds(wall));
}

}  // namespace drydraw
