#pragma once

#include <algorithm>

#include "models/ui/component.h"

namespace drydraw {

/// A GameObject's components, which it shares with the other instances of its prefab.
class ComponentList {
 public:
  using Shared = std::shared_ptr<const Component>;

  auto begin() const { return list_.begin(); }
  auto end() const { return list_.end(); }
  std::size_t size() const { return list_.size(); }
  const Shared& operator[](std::size_t part) const { return list_[part]; }
  bool operator==(const ComponentList& other) const { return list_ == other.list_; }

  /// Most questions are about a kind that is not there, and this answers those without visiting each component.
  bool may_have(ComponentKind kind) const { return kinds_.has(kind); }

  void reserve(std::size_t count) { list_.reserve(count); }
  void push_back(Shared component) {
    kinds_.add(component->lineage());
    list_.push_back(std::move(component));
  }
  /// A private copy, in place of the shared one.
  Component& edit(std::size_t part) {
    std::shared_ptr<Component> copy = list_[part]->clone();
    Component& own = *copy;
    list_[part] = std::move(copy);
    return own;
  }
  /// Returns how many went.
  template <class Test>
  std::size_t erase_if(Test test) {
    return std::erase_if(list_, test);
  }
  template <class Key>
  void sort_by(Key key) {
    std::ranges::sort(list_, {}, key);
  }

 private:
  std::vector<Shared> list_;
  ComponentKinds kinds_;
};

}  // namespace drydraw
