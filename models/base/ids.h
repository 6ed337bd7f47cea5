#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace drydraw {

/// Scrambles a number so that XORs of such numbers do not collide in practice (SplitMix64).
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9ULL + 0x9E3779B97F4A7C15ULL;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EBULL;
  return value ^ (value >> 31U);
}

/// What a .meta file calls its asset.
struct Guid {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  static std::optional<Guid> parse(std::string_view hex);
  /// An identity for something that has no .meta, such as a packing tag. The same on every machine.
  static Guid from_name(std::string_view name);

  std::string text() const;
  explicit operator bool() const { return high != 0 || low != 0; }
  auto operator<=>(const Guid&) const = default;
};

/// The number of an object inside one file.
enum class FileId : std::int64_t { None = 0 };

struct AssetRef {
  Guid guid;
  FileId id = FileId::None;

  explicit operator bool() const { return id != FileId::None; }
  auto operator<=>(const AssetRef&) const = default;
};

constexpr FileId kTextureId{2800000};
constexpr FileId kSpriteId{21300000};
constexpr FileId kFontId{12800000};
constexpr FileId kScriptableObjectId{11400000};
constexpr FileId kAtlasId{4343727234628468602};

/// Identifies a GameObject within a screen. Each prefab instance XORs one salt into all of its keys.
enum class ObjectKey : std::uint64_t {};

constexpr ObjectKey operator^(ObjectKey a, ObjectKey b) {
  return ObjectKey{static_cast<std::uint64_t>(a) ^ static_cast<std::uint64_t>(b)};
}

/// A component's reference to an object: the XOR of its owner's key and the target's. The salt
/// cancels out, so all instances of a prefab can share one copy of the component.
using Link = std::optional<ObjectKey>;

/// An index into Screen::elements.
using ElementId = int;
constexpr ElementId kNoElement = -1;

struct Bytes {
  std::int64_t count = 0;

  Bytes& operator+=(Bytes other) {
    count += other.count;
    return *this;
  }
  friend Bytes operator+(Bytes a, Bytes b) { return {a.count + b.count}; }
  friend Bytes operator-(Bytes a, Bytes b) { return {a.count - b.count}; }
  friend Bytes operator*(Bytes a, std::int64_t times) { return {a.count * times}; }
  auto operator<=>(const Bytes&) const = default;
};

constexpr Bytes kMebibyte{1 << 20};

/// "1.5 MiB", "12 KiB" or "80 B".
std::string to_text(Bytes bytes);

}  // namespace drydraw

template <>
struct std::hash<drydraw::Guid> {
  std::size_t operator()(const drydraw::Guid& guid) const noexcept { return guid.high * 31 + guid.low; }
};

template <>
struct std::hash<drydraw::AssetRef> {
  std::size_t operator()(const drydraw::AssetRef& ref) const noexcept {
    return std::hash<drydraw::Guid>{}(ref.guid) * 31 + static_cast<std::size_t>(ref.id);
  }
};
