#pragma once

#include <optional>
#include <string_view>

#include "models/base/error.h"

namespace drydraw::unity {

bool is_conflict_marker(std::string_view line);
InputError conflict_error(int line);
/// At the first marker of a file that Unity wrote. Unity indents all text, so a marker cannot be part of one.
std::optional<InputError> find_conflict(std::string_view text);

}  // namespace drydraw::unity
