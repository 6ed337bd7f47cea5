#pragma once

#include "models/ui/assets.h"
#include "reports/common/timings_text.h"

namespace drydraw {

/// What a thread is doing, for `--timings`.
enum class Phase : std::uint8_t {
  Idle,
  Other,
  Listing,
  Index,
  Git,
  Parsing,
  Expansion,
  Assets,
  Images,
  Simulation,
  Output,
  Waiting
};

/// Starts counting from zero, for the whole process. Until then a Timed reads no clock.
void start_timings();
/// The phases that took any time.
std::vector<PhaseTime> stop_timings();

/// Charges this thread's time to a phase while it lives, less that of the phases inside it.
class Timed {
 public:
  explicit Timed(Phase phase);
  Timed(const Timed&) = delete;
  Timed& operator=(const Timed&) = delete;
  ~Timed();

  /// This thread's, for a thread that helps it.
  static Phase current();

 private:
  Phase outer_;
};

}  // namespace drydraw
