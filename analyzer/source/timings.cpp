#include "analyzer/source/timings.h"

#include <atomic>

namespace drydraw {

namespace {

using PhaseClock = std::chrono::steady_clock;

constexpr auto kPhaseNames = std::to_array<std::string_view>(
    {"", "everything else", "listing files", "indexing GUIDs", "git", "reading prefabs and scenes",
     "expanding instances", "reading assets", "examining images", "simulating and checking", "writing the result",
     "waiting for another thread"});

std::atomic<bool> timing = false;
std::array<std::atomic<PhaseClock::rep>, kPhaseNames.size()> phase_totals;
thread_local Phase thread_phase = Phase::Idle;
thread_local PhaseClock::time_point thread_phase_start;

Phase switch_phase(Phase next) {
  if (timing.load(std::memory_order_relaxed)) {
    const PhaseClock::time_point now = PhaseClock::now();
    const PhaseClock::duration spent = now - std::exchange(thread_phase_start, now);
    if (thread_phase != Phase::Idle) phase_totals[static_cast<std::size_t>(thread_phase)] += spent.count();
  }
  return std::exchange(thread_phase, next);
}

}  // namespace

void start_timings() {
  for (auto& total : phase_totals) total = 0;
  thread_phase_start = PhaseClock::now();
  thread_phase = Phase::Other;
  timing = true;
}

std::vector<PhaseTime> stop_timings() {
  switch_phase(Phase::Idle);
  timing = false;
  std::vector<PhaseTime> times;
  for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    if (phase_totals[phase] > 0) times.push_back({kPhaseNames[phase], PhaseClock::duration(phase_totals[phase])});
  }
  return times;
}

Timed::Timed(Phase phase) : outer_(switch_phase(phase)) {}
Timed::~Timed() { switch_phase(outer_); }
Phase Timed::current() { return thread_phase; }

}  // namespace drydraw
