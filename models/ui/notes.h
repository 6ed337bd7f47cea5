#pragma once

#include <set>
#include <vector>

#include "models/base/ids.h"

namespace drydraw {

/// Something a simulation met that its figures alone do not tell.
struct Note {
  enum class Kind {
    // These make the figures incomplete.
    MissingAsset,
    UnreadableAsset,
    NotModelled,
    // These are known, and broken in the game too.
    MissingSpriteName,
    ReplacementCycle,
    TooManyVertices,
  };

  Kind kind = Kind::NotModelled;
  std::string message;
  ElementId element = kNoElement;
  AssetRef asset;

  bool is_unknown() const { return kind <= Kind::NotModelled; }
};

/// Keeps the first note of each message.
class Notes {
 public:
  void add(Note note) {
    if (seen_.insert(note.message).second) notes_.push_back(std::move(note));
  }

  void missing(std::string_view what, AssetRef asset, ElementId element) {
    add({Note::Kind::MissingAsset, std::string(what) + " with GUID " + asset.guid.text() + " is not in the project",
         element, asset});
  }

  /// Takes back all but the first `count`.
  void keep_first(std::size_t count) {
    for (; notes_.size() > count; notes_.pop_back()) seen_.erase(notes_.back().message);
  }

  const std::vector<Note>& all() const { return notes_; }

 private:
  std::vector<Note> notes_;
  std::set<std::string> seen_;
};

}  // namespace drydraw
