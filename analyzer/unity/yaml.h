#pragma once

#include <array>
#include <vector>

#include "models/base/ids.h"

// Unity's dialect of YAML. It has no comments, infers no types and allows repeated keys, so a general
// parser misreads it. Nodes are views into the text, which keeps their byte offsets.

namespace drydraw::unity {

struct YamlEntry {
  enum class Kind : std::uint8_t { Scalar, Map, List };
  const char* key_start = nullptr;
  /// A scalar as written, quotes and line breaks included; a flow collection with its brackets.
  const char* raw_start = nullptr;
  std::uint32_t key_size = 0;
  std::uint32_t raw_size = 0;
  /// This entry and all of its descendants, which follow it.
  std::uint32_t size = 1;
  Kind kind = Kind::Scalar;
};

/// An absent node is false, has no children, and gives every accessor's fallback.
class YamlNode {
 public:
  class Iterator {
   public:
    explicit Iterator(const YamlEntry* at) : at_(at) {}
    YamlNode operator*() const { return YamlNode(at_); }
    void operator++() { at_ += at_->size; }
    bool operator==(const Iterator&) const = default;

   private:
    const YamlEntry* at_;
  };

  YamlNode() = default;
  explicit YamlNode(const YamlEntry* entry) : entry_(entry) {}

  explicit operator bool() const { return entry_ != nullptr; }
  bool is_scalar() const { return entry_ != nullptr && entry_->kind == YamlEntry::Kind::Scalar; }
  bool is_list() const { return entry_ != nullptr && entry_->kind == YamlEntry::Kind::List; }
  std::string_view key() const {
    return entry_ == nullptr ? std::string_view{} : std::string_view(entry_->key_start, entry_->key_size);
  }
  std::string_view raw() const {
    return entry_ == nullptr ? std::string_view{} : std::string_view(entry_->raw_start, entry_->raw_size);
  }

  Iterator begin() const { return Iterator(entry_ == nullptr ? nullptr : entry_ + 1); }
  Iterator end() const { return Iterator(entry_ == nullptr ? nullptr : entry_ + entry_->size); }
  std::size_t count() const {
    std::size_t children = 0;
    for (Iterator at = begin(); at != end(); ++at) ++children;
    return children;
  }
  YamlNode first() const { return begin() == end() ? YamlNode{} : *begin(); }

  /// Inlined, so that a literal key is compared without a call.
  [[gnu::always_inline]] YamlNode operator[](std::string_view key) const { return find(key, begin(), end()); }

  /// Follows keys joined by dots.
  YamlNode at(std::string_view path) const;
  /// This node, or `other` when it is absent: for fields that Unity has renamed.
  YamlNode or_else(YamlNode other) const { return entry_ != nullptr ? *this : other; }

  /// Unquoted, unfolded and unescaped.
  std::string text() const;
  std::int64_t integer(std::int64_t fallback = 0) const;
  /// Limited to the range of an int.
  int whole(int fallback = 0) const;
  /// Always finite: infinities are limited, and NaN is 0.
  float number(float fallback = 0) const;
  bool flag(bool fallback = false) const { return integer(fallback ? 1 : 0) != 0; }
  FileId file_id() const { return FileId{(*this)["fileID"].integer()}; }
  /// A reference without a GUID is to an object of `own`.
  AssetRef reference(Guid own = {}) const;
  std::vector<AssetRef> references(Guid own = {}) const;

 private:
  friend class KeyIndex;

  [[gnu::always_inline]] static YamlNode find(std::string_view key, Iterator at, Iterator end) {
    for (; at != end; ++at) {
      const YamlEntry& entry = *(*at).entry_;
      if (std::string_view(entry.key_start, entry.key_size) == key) return *at;
    }
    return {};
  }

  const YamlEntry* entry_ = nullptr;
};

/// For many look-ups in one mapping, most of them of keys that it lacks.
class KeyIndex {
 public:
  explicit KeyIndex(YamlNode map) : map_(map) {
    for (const YamlNode child : map) {
      std::uint32_t& first = first_[bucket(child.key())];
      if (first == 0) first = static_cast<std::uint32_t>(child.entry_ - map.entry_);
    }
  }

  YamlNode operator[](std::string_view key) const {
    const std::uint32_t first = first_[bucket(key)];
    return first == 0 ? YamlNode{} : YamlNode::find(key, YamlNode::Iterator(map_.entry_ + first), map_.end());
  }

 private:
  static constexpr std::size_t kBuckets = 128;

  static std::size_t bucket(std::string_view key) {
    return key.empty() ? 0
                       : (11 * key.size() + 5 * std::size_t{static_cast<unsigned char>(key[key.size() / 2])} +
                          static_cast<unsigned char>(key.back())) %
                             kBuckets;
  }

  YamlNode map_;
  /// How far from the mapping the first child in each bucket is.
  std::array<std::uint32_t, kBuckets> first_{};
};

/// Parses one mapping at a time, reusing its memory.
class YamlTree {
 public:
  /// Valid while `text` lives, until the next call. Throws InputError; `first_line` numbers the text's first line.
  YamlNode parse(std::string_view text, int first_line = 1);

 private:
  std::vector<YamlEntry> entries_;
};

std::string decode_scalar(std::string_view raw);
std::int64_t to_integer(std::string_view raw, std::int64_t fallback = 0);
float to_number(std::string_view raw, float fallback = 0);

inline std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

}  // namespace drydraw::unity
