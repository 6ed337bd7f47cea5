#pragma once

#include <functional>

#include "analyzer/images/decode.h"

namespace drydraw {

/// `admit` sees the size before any memory is taken, and may throw.
Pixels decode_tiff(std::string_view bytes, const std::function<void(PixelSize)>& admit);

}  // namespace drydraw
