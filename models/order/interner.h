#pragma once

#include <map>

namespace drydraw::order {

/// Numbers distinct values from 0, in the order they are first seen.
template <class Value>
class Interner {
 public:
  int operator()(const Value& value) { return ids_.try_emplace(value, size()).first->second; }
  int size() const { return static_cast<int>(ids_.size()); }

 private:
  std::map<Value, int> ids_;
};

}  // namespace drydraw::order
