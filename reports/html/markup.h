#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

#include "models/base/geometry.h"
namespace pugi {
class xml_document;      // NOLINT(readability-identifier-naming): the library's names.
struct xml_node_struct;  // NOLINT(readability-identifier-naming)
}  // namespace pugi

namespace drydraw::html {

struct Attribute {
  Attribute(const char* name_in, std::string_view text) : name(name_in), value(text) {}
  Attribute(const char* name_in, double number);
  Attribute(const char* name_in, int number) : name(name_in), value(std::to_string(number)) {}

  const char* name;
  std::string value;
};

/// An SVG or HTML element under construction. Texts and attribute values are escaped.
class Tag {
 public:
  explicit Tag(pugi::xml_node_struct* node) : node_(node) {}

  /// Returns the new child.
  Tag add(const char* name, std::initializer_list<Attribute> attributes = {}) const;
  /// An empty value is left out.
  Tag set(std::initializer_list<Attribute> attributes) const;
  /// Sets `x`, `y`, `width` and `height`.
  Tag place(const Box& box) const;
  Tag text(std::string_view content) const;

 private:
  pugi::xml_node_struct* node_;
};

/// Markup with more structure than a template suits: pictures, charts and trees.
class MarkupTree {
 public:
  MarkupTree();
  ~MarkupTree();

  Tag root() const;
  std::string text() const;

 private:
  std::unique_ptr<pugi::xml_document> document_;
};

/// From Unity's y up to SVG's y down.
inline Box turned_down(const Box& box) { return {{box.min.x, -box.max.y}, {box.max.x, -box.min.y}}; }

/// Short, and always finite.
std::string svg_number(double number);
/// "x y width height".
std::string svg_view_box(const Box& box);
/// "#rrggbb".
std::string svg_color(Color color);

}  // namespace drydraw::html
