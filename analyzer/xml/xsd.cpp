#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

#include "analyzer/xml/formats.h"
#include "analyzer/xml/forms.h"
#include "analyzer/xml/values.h"

namespace drydraw::xml {

namespace {

pugi::xml_node add_xs(pugi::xml_node parent, const std::string& tag,
                      std::initializer_list<std::pair<const char*, std::string_view>> attributes = {}) {
  pugi::xml_node node = parent.append_child(("xs:" + tag).c_str());
  for (const auto& [name, value] : attributes) node.append_attribute(name) = std::string(value).c_str();
  return node;
}

struct TypeName {
  std::string operator()(const bool* /*slot*/) const { return "xs:boolean"; }
  std::string operator()(const int* /*slot*/) const { return "xs:int"; }
  std::string operator()(const BoundedInt& /*slot*/) const { return "xs:unsignedInt"; }
  std::string operator()(const float* /*slot*/) const { return "xs:float"; }
  std::string operator()(const std::string* /*slot*/) const { return "xs:string"; }
  std::string operator()(const Link* /*slot*/) const { return "object-id"; }
  std::string operator()(const AssetSlot& /*slot*/) const { return "asset-id"; }
  std::string operator()(const schema::Floats& slot) const { return fmt::format("numbers{}", slot.count); }
  std::string operator()(const std::optional<Vec2>* /*slot*/) const { return "numbers2"; }
  std::string operator()(const std::optional<PixelSize>* /*slot*/) const { return "numbers2"; }
  std::string operator()(const TextureFormat* /*slot*/) const { return "texture-format"; }
  std::string operator()(const EditorVersion* /*slot*/) const { return "unity-version"; }
  std::string operator()(const schema::Choice& /*slot*/) const { return {}; }
};

void add_simple_types(pugi::xml_node schema) {
  const auto restrict = [&](const std::string& name, std::string_view base) {
    return add_xs(add_xs(schema, "simpleType", {{"name", name}}), "restriction", {{"base", base}});
  };
  for (const char* name : {"object-id", "asset-id", "texture-format", "unity-version"}) restrict(name, "xs:string");
  add_xs(add_xs(schema, "simpleType", {{"name", "numbers"}}), "list", {{"itemType", "xs:float"}});
  for (const std::string count : {"2", "3", "4"})
    add_xs(restrict("numbers" + count, "numbers"), "length", {{"value", count}});
}

void add_attribute(pugi::xml_node type, const XmlAttribute& attribute) {
  pugi::xml_node node = add_xs(type, "attribute", {{"name", attribute.name}});
  if (const auto* choice = std::get_if<schema::Choice>(&attribute.slot)) {
    std::vector<std::string_view> names(choice->names.begin(), choice->names.end());
    std::erase(names, "");
    const pugi::xml_node restriction = add_xs(add_xs(node, "simpleType"), "restriction", {{"base", "xs:token"}});
    for (const std::string_view name : names) add_xs(restriction, "enumeration", {{"value", name}});
  } else {
    node.append_attribute("type") = std::visit(TypeName{}, attribute.slot).c_str();
  }
  const std::string usual = value_text(attribute.slot, {});
  // The defaults of these depend on the rest of the file.
  const bool depends = attribute.name == "rect" || usual.empty() || usual == kXmlNone;
  if (attribute.required) node.append_attribute("use") = "required";
  if (!attribute.required && !depends) node.append_attribute("default") = usual.c_str();
}

/// Fills a complex type, and returns the choice of children for the caller to add to.
pugi::xml_node describe(pugi::xml_node type, const Form& form, bool more_children = false) {
  pugi::xml_node children;
  if (more_children || !form.lists.empty())
    children = add_xs(type, "choice", {{"minOccurs", "0"}, {"maxOccurs", "unbounded"}});
  for (const XmlList& list : form.lists)
    describe(add_xs(add_xs(children, "element", {{"name", list.tag}}), "complexType"), list.blank());
  for (const XmlAttribute& attribute : form.attributes) add_attribute(type, attribute);
  return children;
}

pugi::xml_node add_element(pugi::xml_node parent, std::string_view name) {
  return add_xs(add_xs(parent, "element", {{"name", name}}), "complexType");
}

}  // namespace

std::string xml_schema() {
  pugi::xml_document document;
  document.append_child(pugi::node_comment)
      .set_value(" The format that docs/xml.md describes. Written by `drydraw xsd`; do not edit. ");
  const pugi::xml_node schema = add_xs(document, "schema", {{"xmlns:xs", "http://www.w3.org/2001/XMLSchema"}});
  FileRecord file;
  const pugi::xml_node top = describe(add_element(schema, kXmlRoot), root_form(file), true);
  add_xs(top, "element", {{"name", kObjectTag}, {"type", kObjectTag}});
  describe(add_element(top, kAssetsTag), assets_form(file));

  ObjectRecord object;
  const pugi::xml_node children =
      describe(add_xs(schema, "complexType", {{"name", kObjectTag}}), object_form(object), true);
  add_xs(children, "element", {{"name", kObjectTag}, {"type", kObjectTag}});
  for (const schema::ComponentTag& tag : schema::component_tags()) {
    HeldRecord held;
    describe(add_element(children, tag.tag), component_form(*blank_component(tag), held));
  }
  add_simple_types(schema);
  std::ostringstream text;
  document.save(text, " ");
  return text.str();
}

}  // namespace drydraw::xml
