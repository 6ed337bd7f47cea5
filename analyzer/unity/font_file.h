#pragma once

#include <string>

#include "models/base/file_names.h"
#include "models/ui/font.h"

namespace drydraw {

/// A TrueType or OpenType font, in ems. Throws InputError.
Font read_font_file(std::string bytes);

}  // namespace drydraw
