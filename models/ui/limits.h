#pragma once

#include <cstddef>
#include <cstdint>

/// Input past one of these is refused. docs/limits.md lists them for users.
namespace drydraw::limits {

constexpr std::uintmax_t kFileBytes = 512U << 20U;
constexpr std::size_t kTypedFileBytes = 4U << 20U;  // Configuration and edits.
constexpr std::size_t kTypedFileValues = 200'000;   // After YAML aliases are expanded.
constexpr int kFieldDepth = 100;
constexpr int kHierarchyDepth = 1'000;
constexpr int kPrefabNesting = 64;
constexpr std::size_t kGameObjects = 500'000;
constexpr std::size_t kTextBytes = 200'000;
constexpr int kImageSide = 32'768;
constexpr std::int64_t kDecodedPixels = 64 << 20;
constexpr int kFillRows = 10'000;
constexpr int kPicturedTiles = 2'000;
constexpr float kCoordinate = 1e9F;

}  // namespace drydraw::limits
