#pragma once

#include <string_view>
#include <vector>

namespace drydraw {

/// Splits at each `/` that no backslash escapes.
std::vector<std::string_view> split_path(std::string_view path);
/// `*` matches any run of characters, unless a backslash escapes it.
bool matches_name(std::string_view pattern, std::string_view name);
/// Matches a file or any folder above it, ignoring case. `**` spans folders; a pattern with no `/`
/// matches at any level.
bool matches_file(std::string_view pattern, std::string_view path);

}  // namespace drydraw
