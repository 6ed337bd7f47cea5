#pragma once

#include <simde/x86/sse2.h>

#include <bit>
#include <cstdint>

// Finding and counting characters 32 at a time. Unity's lines are so short that calling memchr costs more than the
// search.

namespace drydraw::unity {

/// One bit for each of the 32 characters from `at` that is one of `Letters`.
template <char... Letters>
inline std::uint32_t letter_bits(const char* at) {
  const auto half = [](const char* start) {
    const simde__m128i block = simde_mm_loadu_si128(start);
    simde__m128i found = simde_mm_setzero_si128();
    ((found = simde_mm_or_si128(found, simde_mm_cmpeq_epi8(block, simde_mm_set1_epi8(Letters)))), ...);
    return static_cast<std::uint32_t>(simde_mm_movemask_epi8(found));
  };
  return half(at) | half(at + 16) << 16U;
}

constexpr int kLetterBlock = 32;

/// The first of `Letters`, or `end`.
template <char... Letters>
inline const char* find_letter(const char* at, const char* end) {
  for (; end - at >= kLetterBlock; at += kLetterBlock) {
    if (const std::uint32_t bits = letter_bits<Letters...>(at)) return at + std::countr_zero(bits);
  }
  while (at < end && ((*at != Letters) && ...)) ++at;
  return at;
}

/// The start of the first line after `at` that is not indented, or `end`. Adds the line ends on the way to `lines`.
inline const char* find_unindented_line(const char* at, const char* end, int& lines) {
  for (; end - at > kLetterBlock; at += kLetterBlock) {
    std::uint32_t ends = letter_bits<'\n'>(at);
    if ((ends & ~letter_bits<' '>(at + 1)) != 0) {
      for (; ++lines, at[std::countr_zero(ends) + 1] == ' ';) ends &= ends - 1;
      return at + std::countr_zero(ends) + 1;
    }
    // Few bits are set, and without a flag for newer processors std::popcount is a library call.
    for (int bit = 0; bit < 2; ++bit, ends &= ends - 1) lines += ends != 0 ? 1 : 0;
    if (ends != 0) lines += std::popcount(ends);
  }
  while (at < end) {
    if (*at++ == '\n' && (++lines, at == end || *at != ' ')) break;
  }
  return at;
}

}  // namespace drydraw::unity
