#include "reports/html/markup.h"

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

#include "reports/common/terminal.h"

namespace drydraw::html {

Attribute::Attribute(const char* name_in, double number) : name(name_in), value(svg_number(number)) {}

Tag Tag::add(const char* name, std::initializer_list<Attribute> attributes) const {
  return Tag(pugi::xml_node(node_).append_child(name).internal_object()).set(attributes);
}

Tag Tag::set(std::initializer_list<Attribute> attributes) const {
  for (const Attribute& attribute : attributes) {
    if (attribute.value.empty()) continue;
    const bool plain = std::ranges::all_of(attribute.value, [](char letter) { return letter >= ' ' && letter <= '~'; });
    pugi::xml_node(node_).append_attribute(attribute.name) =
        plain ? attribute.value.c_str() : printable(attribute.value).c_str();
  }
  return *this;
}

Tag Tag::place(const Box& box) const {
  return set({{"x", box.min.x},
              {"y", box.min.y},
              {"width", std::max(box.size().x, 0.0F)},
              {"height", std::max(box.size().y, 0.0F)}});
}

Tag Tag::text(std::string_view content) const {
  pugi::xml_node(node_).append_child(pugi::node_pcdata).set_value(printable(content).c_str());
  return *this;
}

MarkupTree::MarkupTree() : document_(std::make_unique<pugi::xml_document>()) {}
MarkupTree::~MarkupTree() = default;

Tag MarkupTree::root() const { return Tag(document_->internal_object()); }

std::string MarkupTree::text() const {
  std::ostringstream text;
  // HTML does not honour the self-closing form.
  document_->print(text, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  return text.str();
}

std::string svg_number(double number) {
  constexpr double kLargest = 9'999'999;
  if (!std::isfinite(number)) return "0";
  // Small numbers are scales, which need more decimals than positions do.
  const double steps = std::abs(number) < 10 ? 1e5 : 100;
  const double rounded = std::round(std::clamp(number, -kLargest, kLargest) * steps) / steps;
  return rounded == 0 ? "0" : fmt::format("{:.7g}", rounded);
}

std::string svg_view_box(const Box& box) {
  return fmt::format("{} {} {} {}", svg_number(box.min.x), svg_number(box.min.y), svg_number(box.size().x),
                     svg_number(box.size().y));
}

std::string svg_color(Color color) {
  const auto byte = [](float share) { return std::clamp(to_int(std::round(share * 255)), 0, 255); };
  return fmt::format("#{:02x}{:02x}{:02x}", byte(color.r), byte(color.g), byte(color.b));
}

}  // namespace drydraw::html
