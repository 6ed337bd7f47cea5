#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include "models/base/ids.h"

// Hash tables that allocate once, not once an entry. An insertion moves the other entries, and the order of
// iteration must never reach a result.

namespace drydraw {

/// The standard hash of a number is the number, and file ids and addresses share their low bits.
struct ScrambledHash {
  template <class Key>
  std::size_t operator()(const Key& key) const {
    return static_cast<std::size_t>(scramble(std::hash<Key>{}(key)));
  }
};

template <class Key, class Value>
using FlatMap = tsl::robin_map<Key, Value, ScrambledHash>;
template <class Key>
using FlatSet = tsl::robin_set<Key, ScrambledHash>;

}  // namespace drydraw
