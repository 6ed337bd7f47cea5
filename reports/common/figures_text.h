#pragma once

#include <string>

#include "models/figures/figures.h"

// How figures are worded, everywhere.

namespace drydraw {

/// "12", or "12 (10-14)" when the files leave it open.
std::string range_text(const Range& range);
/// "3.2 MiB"; "~" marks an estimate, and "+ ?" textures of unknown size.
std::string texture_text(const Figures& screen);
/// "≥ 3.2 MiB" for a sum that leaves out unknown sizes.
std::string held_words(Bytes known, bool complete);
/// Rounded, but never to all or nothing: "<1%" and ">99%" stand for those.
std::string percent_words(double part, double whole);
/// "FILE:LINE: message".
std::string problem_text(const Problem& problem);

}  // namespace drydraw
