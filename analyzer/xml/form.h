#pragma once

#include "analyzer/schema/fields.h"
#include "models/ui/assets.h"

// A form lists the attributes and children of one XML element, bound to the values they stand for.
// The reader, the writer and the schema all follow the same forms.

namespace drydraw::xml {

enum class AssetKind { Other, Sprite, Texture, Material, Font, NguiAtlas, Animation };

struct AssetSlot {
  AssetRef* ref;
  /// What the asset is used as.
  AssetKind kind;
};

struct BoundedInt {
  int* value;
  int min;
  int max;
};

using XmlSlot =
    std::variant<bool*, int*, float*, std::string*, Link*, schema::Floats, schema::Choice, AssetSlot, BoundedInt,
                 std::optional<Vec2>*, std::optional<PixelSize>*, TextureFormat*, EditorVersion*>;

struct XmlAttribute {
  std::string_view name;
  XmlSlot slot;
  bool required = false;
};

struct Form;

/// Child elements of one tag, bound to a vector.
struct XmlList {
  std::string_view tag;
  std::size_t size = 0;
  std::function<Form(std::size_t)> item;
  /// The form is good until the next call.
  std::function<Form()> append;
  /// Bound to an item with its defaults, and only for reading them.
  std::function<Form()> blank;
};

struct Form {
  std::vector<XmlAttribute> attributes;
  std::vector<XmlList> lists;
};

template <class Item, class Describe>
XmlList xml_list(std::string_view tag, std::vector<Item>& items, Describe describe) {
  return {tag, items.size(), [&items, describe](std::size_t index) { return describe(items[index]); },
          [&items, describe] { return describe(items.emplace_back()); },
          [describe] {
            static Item blank{};
            return describe(blank);
          }};
}

/// Visits every reference that is set, in children too.
void for_each_asset(const Form& form, const std::function<void(AssetRef, AssetKind)>& visit);

}  // namespace drydraw::xml
