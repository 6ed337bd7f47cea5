#pragma once

#include <span>
#include <variant>

#include "models/ui/screen.h"

// Each component's fields are described once. Unity's files, prefab overrides, XML and write-back all go
// through these descriptions.

namespace drydraw::schema {

/// A vector, colour, rect or insets.
struct Floats {
  std::array<float*, 4> parts{};
  int count = 0;
};

/// An enumeration. `names` is indexed by value, and is what XML says.
struct Choice {
  void* value;
  int (*get)(const void*);
  void (*set)(void*, int);
  std::span<const std::string_view> names;
};

using Slot = std::variant<bool*, int*, float*, std::string*, AssetRef*, Link*, Floats, Choice>;

struct Field {
  /// Unity's property path; empty when Unity has no such field.
  std::string_view unity;
  /// The XML attribute; empty when another entry stands for the same value.
  std::string_view xml;
  Slot slot;
};

using Fields = std::vector<Field>;

inline Floats floats(Vec2& v) { return {{&v.x, &v.y}, 2}; }
inline Floats floats(Vec3& v) { return {{&v.x, &v.y, &v.z}, 3}; }
inline Floats floats(Quaternion& q) { return {{&q.x, &q.y, &q.z, &q.w}, 4}; }
inline Floats floats(Color& c) { return {{&c.r, &c.g, &c.b, &c.a}, 4}; }
inline Floats floats(Insets& i) { return {{&i.left, &i.bottom, &i.right, &i.top}, 4}; }
inline Floats floats(Rect& r) { return {{&r.position.x, &r.position.y, &r.size.x, &r.size.y}, 4}; }

/// `names` must have static storage.
template <class Enum>
Choice choice(Enum& value, std::span<const std::string_view> names) {
  return {&value, [](const void* from) { return static_cast<int>(*static_cast<const Enum*>(from)); },
          [](void* to, int number) { *static_cast<Enum*>(to) = static_cast<Enum>(number); }, names};
}

Fields fields_of(Transform& transform);
Fields fields_of(Component& component);

struct ComponentTag {
  ComponentKind kind;
  /// The XML element.
  std::string_view tag;
  std::shared_ptr<Component> (*make)();
};

/// Every kind of component that can exist by itself.
std::span<const ComponentTag> component_tags();
std::shared_ptr<Component> make_component(ComponentKind kind);

}  // namespace drydraw::schema
