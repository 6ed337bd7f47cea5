#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Matching and wording of the names that people type and read.

namespace drydraw {

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
bool contains(std::string_view text, std::string_view part);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Splits at each `/` that no backslash escapes.
std::vector<std::string_view> split_path(std::string_view path);
/// `*` matches any run of characters, unless a backslash escapes it.
bool matches_name(std::string_view pattern, std::string_view name);
/// Matches a file or any folder above it, ignoring case. `**` spans folders; a pattern with no `/`
/// matches at any level.
bool matches_file(std::string_view pattern, std::string_view path);

std::string_view file_name(std::string_view path);
std::string_view file_stem(std::string_view path);
std::string_view folder_of(std::string_view path);
/// In lower case, with its dot.
std::string extension_of(std::string_view path);

/// Levenshtein distance, ignoring case.
int edit_distance(std::string_view a, std::string_view b);
/// "unknown WHAT 'WORD'", then the likely meaning or the choices.
std::string unknown_word(std::string_view what, std::string_view word, const std::vector<std::string_view>& choices);

/// "1 sprite", "1,200 sprites".
std::string counted(std::int64_t count, std::string_view noun);
std::string with_commas(std::int64_t count);
/// "a, b and 3 more".
std::string listed(const std::vector<std::string>& names, std::size_t most = 3);

}  // namespace drydraw
