#pragma once

#include <filesystem>

#include "analyzer/source/concurrency.h"

namespace drydraw {

/// Facts about single files, kept between runs in one file of Library/drydraw. It is only a hint: a key stands for one
/// very content, a file that fails its checksum is ignored, and no failure to read or write is an error. The file is a
/// hash table as it lies in memory, so loading needs no parsing. Safe to share among threads.
class FactCache {
 public:
  /// `None` is never found and never kept.
  enum class Key : std::uint64_t { None = 0 };

  /// An empty `folder` keeps nothing. `name` has a version, to be raised when the facts change. Facts that a run did
  /// not use stay while there is room: `least_room` of them, or three times as many as it used.
  FactCache(std::filesystem::path folder, std::string_view name, std::size_t least_room = 0)
      : folder_(std::move(folder)), name_(name), least_room_(least_room) {}

  /// `None` for an empty stamp.
  static Key key_of(std::string_view path, std::string_view stamp);
  bool is_kept() const { return !folder_.empty(); }

  /// A fact is any number of plain values.
  template <class Plain>
  bool find(Key key, std::vector<Plain>& values) const {
    const std::optional<std::string_view> bytes = find_bytes(key);
    if (!bytes) return false;
    values.resize(bytes->size() / sizeof(Plain));
    bytes->copy(reinterpret_cast<char*>(values.data()), values.size() * sizeof(Plain));
    return true;
  }

  template <class Plain>
  void put(Key key, const std::vector<Plain>& values) const {
    put_bytes(key, {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Plain)});
  }

  /// Writes the file, if anything was put since it was last written.
  void save() const;

 private:
  /// With linear probing. The facts lie newest first.
  struct Slot {
    Key key = Key::None;
    std::uint32_t start = 0;
    std::uint32_t size = 0;
  };

  struct Stored {
    std::vector<Slot> slots{1};
    std::string facts;
    mutable std::vector<std::atomic<bool>> used;
  };

  static std::size_t place_of(const std::vector<Slot>& slots, Key key);
  const Stored& stored() const;
  std::optional<std::string_view> find_bytes(Key key) const;
  void put_bytes(Key key, std::string_view bytes) const;
  std::vector<std::pair<Key, std::string_view>> facts_to_keep() const;

  std::filesystem::path folder_;
  std::string_view name_;
  std::size_t least_room_;
  Once<Stored> stored_;
  mutable std::mutex mutex_;
  mutable std::vector<std::pair<Key, std::string>> learned_;
  mutable std::size_t saved_ = 0;
};

}  // namespace drydraw
