#pragma once

#include <string>
#include <string_view>

namespace drydraw::text {

/// Invalid bytes become U+FFFD.
std::u32string to_code_points(std::string_view text);
std::string valid_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t code);

/// Latin, Greek and Cyrillic only, which is enough to measure text.
char32_t to_upper(char32_t code);
char32_t to_lower(char32_t code);

/// A terminal may act on it, it may reorder the text around it, or XML cannot hold it.
bool is_control(char32_t code);
bool is_space(char32_t code);
/// Takes no room and draws nothing.
bool is_invisible(char32_t code);
/// Chinese, Japanese, Korean and emoji: one em wide, and a line may break beside it.
bool is_wide(char32_t code);

}  // namespace drydraw::text
