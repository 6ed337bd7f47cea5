#pragma once

#include "models/figures/verdict.h"
#include "reports/common/terminal.h"

// How figures are worded, everywhere.

namespace drydraw {

/// "12 (10-14)" when the files leave it open, "≥ 3.2 MiB" when part is unknown, and "unknown" when all is.
std::string amount_text(Metric metric, const Figures& figures);
/// The best guess alone. For textures, "~" marks an estimate and "+ ?" those of unknown size.
std::string short_amount_text(Metric metric, const Figures& figures);
/// "+3" or "−1.5 MiB"; empty for no difference.
std::string difference_words(Metric metric, std::int64_t difference);
/// "≥ 3.2 MiB" for a sum that leaves out unknown sizes.
std::string held_words(Bytes known, bool complete);
/// Rounded, but never to all or nothing: "<1%" and ">99%" stand for those.
std::string percent_words(double part, double whole);
/// Red is what `lint` blocks on.
Ink ink_of(Verdict::Standing standing);
/// "FILE:LINE: message".
std::string problem_text(const Problem& problem);

}  // namespace drydraw
