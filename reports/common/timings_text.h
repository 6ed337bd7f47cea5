#pragma once

#include <chrono>
#include <string>
#include <vector>

namespace drydraw {

struct PhaseTime {
  std::string_view name;
  /// Summed over threads.
  std::chrono::nanoseconds time;
};

std::string timings_text(const std::vector<PhaseTime>& phases, std::chrono::nanoseconds wall);

}  // namespace drydraw
