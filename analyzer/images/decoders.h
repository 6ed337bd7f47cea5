#pragma once

#include "analyzer/images/decode.h"

namespace drydraw::images {

/// Reads row by row, in constant memory. Nothing for an interlaced PNG, whose rows come in pieces.
std::optional<ImageFacts> examine_png(std::string_view bytes, bool with_margin);

/// `admit` sees the size before any memory is taken, and may throw.
Pixels decode_tiff(std::string_view bytes, const std::function<void(PixelSize)>& admit);

}  // namespace drydraw::images
