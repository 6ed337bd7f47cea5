#pragma once

#include <unordered_map>

#include "models/base/error.h"
#include "models/base/geometry.h"
#include "models/ui/component_list.h"

namespace drydraw {

/// A Transform, or a RectTransform, of whose `position` only z counts.
struct Transform {
  Vec3 position;
  Quaternion rotation;
  Vec3 scale{1, 1, 1};
  bool is_rect = false;
  Vec2 anchor_min{0.5F, 0.5F};
  Vec2 anchor_max{0.5F, 0.5F};
  Vec2 anchored_position;
  Vec2 size_delta{100, 100};
  Vec2 pivot{0.5F, 0.5F};
};

constexpr int kNoInstance = -1;

/// One link in the chain of prefab instances that brought an element into a screen.
struct PrefabInstance {
  Location location;
  Guid source;
  /// The instance that this one is inside, as an index into Screen::instances.
  int outer = kNoInstance;
};

/// A GameObject.
struct Element {
  std::string name;
  bool active = true;
  /// Stands for an instance whose prefab could not be read, and is not counted.
  bool placeholder = false;
  ElementId parent = kNoElement;
  /// One past the last descendant.
  ElementId end = 0;
  ComponentList components;
  Transform transform;
  ObjectKey key{};
  Location location;
  FileId transform_id = FileId::None;
  /// The innermost instance.
  int instance = kNoInstance;

  template <class T>
  const T* find() const {
    if (!components.may_have(T::kKind)) return nullptr;
    for (const auto& component : components) {
      if (const T* found = component->as<T>()) return found;
    }
    return nullptr;
  }

  template <class T>
  const T* find_enabled() const {
    if (!components.may_have(T::kKind)) return nullptr;
    for (const auto& component : components) {
      if (const T* found = component->as<T>(); found != nullptr && found->enabled) return found;
    }
    return nullptr;
  }

  template <class T>
  bool has() const {
    return find<T>() != nullptr;
  }

  /// A private copy of the first T, in place of the shared one; null when there is none.
  template <class T>
  T* edit() {
    for (std::size_t part = 0; part < components.size(); ++part) {
      if (components[part]->is(T::kKind)) return components.edit(part).template as<T>();
    }
    return nullptr;
  }

  template <class T>
  T& add() {
    auto component = std::make_shared<T>();
    components.push_back(component);
    return *component;
  }
};

struct Capture;

/// A prefab, a scene, an XML export or a declared screen, with its prefab instances expanded.
struct Screen {
  enum class Kind { Prefab, Scene, Declared };
  /// By value, as stored files write them.
  static constexpr std::array<std::string_view, 3> kKindNames{"prefab", "scene", "declared"};

  std::string file;
  Guid guid;
  Kind kind = Kind::Prefab;
  /// Depth first, which is uGUI's drawing order.
  std::vector<Element> elements;
  std::vector<PrefabInstance> instances;
  /// What could not be read.
  std::vector<std::string> unknown;
  /// Null unless the screen was exported from a running Unity.
  std::shared_ptr<const Capture> capture;

  ElementId size() const { return static_cast<ElementId>(elements.size()); }
  const Element& operator[](ElementId id) const { return elements[id]; }
  Element& operator[](ElementId id) { return elements[id]; }

  /// The roots, for kNoElement.
  std::vector<ElementId> children(ElementId parent) const;
  bool contains(ElementId ancestor, ElementId id) const { return ancestor <= id && id < elements[ancestor].end; }
  bool holds_ui() const;
  /// Without the placeholders.
  int game_objects() const;

  /// The nearest element with a T, starting at `id` itself.
  template <class T>
  ElementId nearest(ElementId id) const {
    while (id != kNoElement && !elements[id].has<T>()) id = elements[id].parent;
    return id;
  }
};

/// Sets each element's `end` from the parents. Throws InputError past the limits on depth and count.
void close_subtrees(Screen& screen);

/// Records an instance of `prefab`, and the instances inside it. Returns its index, for `instantiated`.
int add_instance_chain(Screen& screen, const PrefabInstance& instance, const Screen& prefab);
/// A prefab's element as it is in one instance. The components are shared.
Element instantiated(Element element, int instance, ObjectKey salt);

/// Follows links between the elements of one screen. Not for sharing among threads.
class LinkIndex {
 public:
  explicit LinkIndex(const Screen& screen) : screen_(screen) {}

  ElementId follow(ElementId owner, const Link& link) const;
  ElementId find(ObjectKey key) const;

 private:
  const Screen& screen_;
  /// Sorted, and built on first use: many screens have no links.
  mutable std::vector<std::pair<ObjectKey, ElementId>> by_key_;
};

}  // namespace drydraw
