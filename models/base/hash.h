#pragma once

#include <cstdint>
#include <string_view>

namespace drydraw {

/// XXH3, which is the same on every machine, so it may be stored.
std::uint64_t content_hash(std::string_view bytes, std::uint64_t seed = 0);

}  // namespace drydraw
