#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace drydraw {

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
