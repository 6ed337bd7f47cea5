#pragma once

#include <cstddef>
#include <cstdint>

/// Every limit on input. docs/limits.md says what happens past each, and a test keeps the two in step.
namespace drydraw::limits {

constexpr std::size_t kMiB = 1U << 20U;

constexpr std::uintmax_t kFileBytes = 512 * kMiB;
constexpr int kFieldDepth = 100;
constexpr int kHierarchyDepth = 1'000;
constexpr int kPrefabNesting = 64;

// Of one screen, after its prefabs are expanded: a small file can stand for a huge one.
constexpr std::size_t kGameObjects = 500'000;
constexpr std::size_t kPrefabInstances = 1'000'000;
constexpr std::size_t kNameBytes = 1'000;
constexpr std::size_t kScreenPathBytes = 64 * kMiB;
constexpr std::size_t kTextBytes = 200'000;
constexpr std::size_t kScreenTextBytes = 5'000'000;

constexpr int kImageSide = 32'768;
constexpr std::int64_t kImagePixels = 268'435'456;
constexpr std::int64_t kDecodedPixels = 67'108'864;

// Of configuration and edits, after YAML aliases are expanded.
constexpr std::size_t kTypedFileBytes = 4 * kMiB;
constexpr std::size_t kTypedFileValues = 200'000;
constexpr int kFillRows = 10'000;
// Of `explain --change enable:`, which simulates the whole screen for each hidden object.
constexpr std::int64_t kResimulatedObjects = 20'000'000;

// Unity accepts any tiling and any coordinate, so these are cut and not refused.
constexpr int kTilesPerSide = 1'048'576;
constexpr int kPicturedTiles = 2'000;
constexpr int kScreenPicturedTiles = 200'000;
constexpr float kCoordinate = 1'000'000'000;

}  // namespace drydraw::limits
