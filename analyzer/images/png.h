#pragma once

#include <optional>

#include "analyzer/images/decode.h"

namespace drydraw {

/// Reads row by row, in constant memory. Nothing for an interlaced PNG, whose rows come in pieces.
std::optional<ImageFacts> examine_png(std::string_view bytes, bool with_margin);

}  // namespace drydraw
