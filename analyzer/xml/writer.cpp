#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

#include "analyzer/xml/formats.h"
#include "analyzer/xml/forms.h"
#include "analyzer/xml/gather.h"
#include "analyzer/xml/values.h"
#include "models/base/strings.h"
#include "models/text/unicode.h"

namespace drydraw::xml {

namespace {

/// Hands out ids that read like the names they come from.
class UniqueIds {
 public:
  std::string take(std::string_view name) {
    const std::string base = text::valid_utf8(trimmed(name));
    std::string id = base;
    int& last = last_number_.try_emplace(base, 1).first->second;
    while (parse_literal(id) || !taken_.insert(id).second) id = fmt::format("{}#{}", base, ++last);
    return id;
  }

 private:
  std::set<std::string> taken_{"", std::string(kXmlNone), std::string(kXmlDefaultFont), std::string(kXmlLostObject)};
  std::map<std::string, int> last_number_;
};

bool starts_with_held(const std::vector<HeldAsset>& all, const std::vector<HeldAsset>& start) {
  return start.size() <= all.size() &&
         std::equal(start.begin(), start.end(), all.begin(),
                    [](const HeldAsset& a, const HeldAsset& b) { return a.asset == b.asset; });
}

class XmlWriter {
 public:
  XmlWriter(const Screen& screen, FileRecord file) : screen_(screen), file_(std::move(file)), links_(screen) {}

  std::string write() {
    name_assets();
    pugi::xml_node declaration = document_.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    FileRecord blank;
    const pugi::xml_node root = write_form(document_, kXmlRoot, root_form(file_), root_form(blank));
    for (owner_ = 0; owner_ < screen_.size(); ++owner_) write_object(root);
    for (const auto& [id, name] : object_ids_) nodes_[id].prepend_attribute("id") = escape_controls(name).c_str();
    write_form(root, kAssetsTag, assets_form(file_), assets_form(blank));
    std::ostringstream text;
    document_.save(text, "  ");
    return text.str();
  }

 private:
  void name_assets() {
    UniqueIds ids;
    file_.for_each_declaration([&](auto& record) {
      std::string& id = asset_ids_[record.ref];
      if (id.empty()) id = ids.take(record.asset.name);
      record.id = id;
      record.unity = literal_text(record.ref);
      if (record.asset.name == id) record.asset.name.clear();
    });
  }

  std::string asset_name(AssetRef ref) const {
    const auto found = asset_ids_.find(ref);
    return found == asset_ids_.end() ? literal_text(ref) : found->second;
  }

  std::string link_name(ObjectKey link) {
    const ElementId target = links_.follow(owner_, link);
    if (target == kNoElement) return std::string(kXmlLostObject);
    std::string& id = object_ids_[target];
    if (id.empty()) id = unique_objects_.take(screen_[target].name);
    return id;
  }

  void write_object(pugi::xml_node root) {
    ObjectRecord record{{}, screen_[owner_]};
    Transform& transform = record.element.transform;
    if (transform.is_rect) transform.position = {0, 0, transform.position.z};
    if (!transform.is_rect) transform = {transform.position, transform.rotation, transform.scale};
    ObjectRecord blank;
    blank.element.transform.is_rect = implies_rect(screen_, record.element);
    const ElementId parent = record.element.parent;
    nodes_.push_back(
        write_form(parent == kNoElement ? root : nodes_[parent], kObjectTag, object_form(record), object_form(blank)));
    for (const auto& component : record.element.components) write_component(*component->clone());
  }

  void write_component(Component& component) {
    const schema::ComponentTag& tag =
        *std::ranges::find(schema::component_tags(), component.kind(), &schema::ComponentTag::kind);
    const std::vector<HeldAsset> by_fields = held_by_fields(component);
    HeldRecord held{starts_with_held(component.held, by_fields), component.held};
    if (held.fields) held.others.erase(held.others.begin(), held.others.begin() + std::ssize(by_fields));
    HeldRecord nothing_held;
    write_form(nodes_.back(), tag.tag, component_form(component, held),
               component_form(*blank_component(tag), nothing_held));
  }

  /// Leaves out the attributes that say what `blank` does.
  pugi::xml_node write_form(pugi::xml_node parent, std::string_view tag, const Form& form, const Form& blank) {
    pugi::xml_node node = parent.append_child(std::string(tag).c_str());
    for (std::size_t index = 0; index < form.attributes.size(); ++index) {
      const XmlAttribute& attribute = form.attributes[index];
      const std::string text = value_text(attribute.slot, names_);
      if (attribute.required || text != value_text(blank.attributes[index].slot, names_))
        node.append_attribute(std::string(attribute.name).c_str()) = text.c_str();
    }
    for (const XmlList& list : form.lists) {
      const Form blank_item = list.size > 0 ? list.blank() : Form{};
      for (std::size_t index = 0; index < list.size; ++index) write_form(node, list.tag, list.item(index), blank_item);
    }
    return node;
  }

  const Screen& screen_;
  FileRecord file_;
  LinkIndex links_;
  pugi::xml_document document_;
  std::vector<pugi::xml_node> nodes_;
  std::map<AssetRef, std::string> asset_ids_;
  std::map<ElementId, std::string> object_ids_;
  UniqueIds unique_objects_;
  ElementId owner_ = kNoElement;
  NameWriter names_{[this](AssetRef ref) { return asset_name(ref); },
                    [this](ObjectKey link) { return link_name(link); }};
};

}  // namespace

std::string write_xml(const Screen& screen, const Assets& assets, const Device& device) {
  return XmlWriter(screen, gather_assets(screen, assets, device)).write();
}

}  // namespace drydraw::xml
