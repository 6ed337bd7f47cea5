#include <fmt/core.h>
#include <pugixml.hpp>

#include "analyzer/xml/defaults.h"
#include "analyzer/xml/formats.h"
#include "analyzer/xml/forms.h"
#include "analyzer/xml/values.h"
#include "models/base/limits.h"
#include "models/base/strings.h"
#include "models/base/words.h"

namespace drydraw::xml {

namespace {

ObjectKey key_of(ElementId id) { return ObjectKey{scramble(static_cast<std::uint64_t>(id) + 2)}; }

class XmlReader {
 public:
  XmlReader(const std::string& file, std::string_view text) {
    screen_.file = file;
    screen_.guid = Guid::from_name("xml " + file);
    const pugi::xml_parse_result parsed = document_.load_buffer(text.data(), text.size());
    index_lines(text, parsed.encoding);
    if (!parsed)
      throw InputError(fmt::format("is not well-formed XML: {}", lower_case(parsed.description())),
                       line_at(parsed.offset));
  }

  XmlScreen read(Platform platform) {
    const pugi::xml_node root = document_.document_element();
    check_root(root);
    for (const pugi::xml_node assets : root.children(kAssetsTag.data())) name_assets(assets);
    list_objects(root, kNoElement, 0);
    read_form(root, root_form(file_), {kObjectTag, kAssetsTag});
    for (const pugi::xml_node assets : root.children(kAssetsTag.data())) read_form(assets, assets_form(file_), {});
    for (owner_ = 0; owner_ < screen_.size(); ++owner_) read_object(objects_[owner_]);
    close_subtrees(screen_);

    file_.for_each_declaration([&](auto& record) {
      record.id = trimmed(record.id);
      record.ref = asset_named(record.id);
      if (!named_.contains(record.ref)) record.unity = literal_text(record.ref);
      if (record.asset.name.empty()) record.asset.name = record.id;
    });
    complete_assets(file_, screen_, named_);
    screen_.kind = file_.kind;
    screen_.unknown = file_.unknown;
    keep_capture(root);
    retarget(platform, root);
    auto assets =
        std::make_unique<AssetTable>(std::move(file_), std::map<Guid, std::string>{{screen_.guid, screen_.file}});
    return {std::move(screen_), std::move(assets)};
  }

 private:
  /// pugixml gives offsets into the text as UTF-8, so lines are known for that encoding alone.
  void index_lines(std::string_view text, pugi::xml_encoding encoding) {
    if (encoding != pugi::encoding_utf8) return;
    line_starts_.push_back(0);
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
      line_starts_.push_back(static_cast<std::ptrdiff_t>(at) + 1);
  }

  int line_at(std::ptrdiff_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
  }
  [[noreturn]] void fail(pugi::xml_node node, const std::string& cause, Fault fault = Fault::Damaged) const {
    throw InputError(fault, cause, line_at(node.offset_debug()));
  }

  void check_root(pugi::xml_node root) const {
    if (root.name() != kXmlRoot)
      fail(root, fmt::format("has the root element <{}>; a screen starts with <{} version=\"{}\">", root.name(),
                             kXmlRoot, kXmlVersion));
    if (!root.next_sibling().empty()) fail(root.next_sibling(), "has a second root element");
    if (const int version = root.attribute("version").as_int(kXmlVersion); version != kXmlVersion) {
      fail(root, fmt::format("is in version '{}' of the format, and this drydraw reads version {}",
                             root.attribute("version").value(), kXmlVersion));
    }
  }

  void keep_capture(pugi::xml_node root) {
    if (file_.captures.empty()) return;
    const pugi::xml_node node = root.child("capture");
    if (file_.captures.size() > 1) fail(node.next_sibling("capture"), "has a second <capture>");
    Capture& capture = file_.captures.front();
    if (capture.resolution && capture.resolution->area() == 0)
      fail(node, "the 'resolution' of <capture> has no pixels");
    std::ranges::stable_sort(capture.instances, {}, &InstanceId::object);
    screen_.capture = std::make_shared<Capture>(std::move(capture));
  }

  void retarget(Platform platform, pugi::xml_node root) {
    BuildTarget& target = file_.settings.target;
    target.platform = platform;
    if (file_.platform == 0 || file_.platform - 1 == static_cast<int>(platform)) return;
    target.family = BuildTarget::Family::Unset;
    screen_.unknown.push_back(
        fmt::format("the file has the import settings for {}, and those for this platform may differ",
                    root.attribute("platform").value()));
  }

  /// References may come before declarations, so identities are settled first.
  void name_assets(pugi::xml_node assets) {
    for (const pugi::xml_node node : assets.children()) {
      const std::string id = unescape_controls(trimmed(node.attribute("id").value()));
      if (node.attribute("id").empty()) continue;
      if (id.empty() || id == kXmlNone || id == kXmlDefaultFont) fail(node, fmt::format("'{}' cannot be an id", id));
      if (!declared_.insert({node.name(), id}).second)
        fail(node, fmt::format("a second <{}> has the id '{}'", node.name(), id));
      if (node.attribute("unity").empty()) continue;
      const std::optional<AssetRef> ref = parse_literal(trimmed(node.attribute("unity").value()));
      if (!ref)
        fail(node, fmt::format("'unity' of <{}> must be a GUID of 32 digits, a colon and a file id", node.name()));
      if (assets_.try_emplace(id, *ref).first->second != *ref)
        fail(node, fmt::format("the id '{}' is given to two Unity assets", id));
    }
  }

  AssetRef asset_named(const std::string& name) {
    if (const auto found = assets_.find(name); found != assets_.end()) return found->second;
    if (const std::optional<AssetRef> literal = parse_literal(name)) return *literal;
    const AssetRef ref{Guid::from_name(name), FileId{1}};
    named_.try_emplace(ref, name);
    return ref;
  }

  void list_objects(pugi::xml_node parent_node, ElementId parent, int depth) {
    for (const pugi::xml_node node : parent_node.children(kObjectTag.data())) {
      if (depth >= limits::kHierarchyDepth)
        fail(node, fmt::format("nests objects more than {} deep, the limit", limits::kHierarchyDepth),
             Fault::PastLimit);
      if (objects_.size() >= limits::kGameObjects)
        fail(node, fmt::format("has more than {} GameObjects, the limit", limits::kGameObjects), Fault::PastLimit);
      const ElementId id = screen_.size();
      screen_.elements.emplace_back().parent = parent;
      objects_.push_back(node);
      by_name_.emplace(unescape_controls(node.attribute("name").value()), id);
      if (const pugi::xml_attribute own = node.attribute("id");
          !own.empty() && !by_id_.try_emplace(unescape_controls(own.value()), id).second) {
        fail(node, fmt::format("a second <object> has the id '{}'", own.value()));
      }
      list_objects(node, id, depth + 1);
    }
  }

  ElementId object_named(const std::string& name) const {
    if (const auto found = by_id_.find(name); found != by_id_.end()) return found->second;
    if (name == kXmlLostObject) return kNoElement;
    if (by_name_.count(name) > 1) throw InputError("could mean several objects; give the right one an id");
    if (const auto found = by_name_.find(name); found != by_name_.end()) return found->second;
    std::vector<std::string_view> choices;
    for (const auto& object : by_id_) choices.push_back(object.first);
    for (const auto& object : by_name_) choices.push_back(object.first);
    throw InputError("names an " + unknown_word("object", name, choices));
  }

  Location location_of(pugi::xml_node node) { return {screen_.guid, FileId{++last_id_}, line_at(node.offset_debug())}; }

  void read_object(pugi::xml_node node) {
    ObjectRecord record;
    Element& element = record.element;
    read_form(node, object_form(record), object_children_);
    element.parent = screen_[owner_].parent;
    element.key = key_of(owner_);
    element.location = location_of(node);
    for (const pugi::xml_node child : node.children()) {
      const auto tag =
          std::ranges::find(schema::component_tags(), std::string_view(child.name()), &schema::ComponentTag::tag);
      if (tag != schema::component_tags().end()) element.components.push_back(read_component(child, *tag));
    }
    if (node.attribute("rect").empty()) element.transform.is_rect = implies_rect(screen_, element);
    check_placement(node, element.transform);
    screen_[owner_] = std::move(element);
  }

  /// Each kind of transform ignores the other's way to place it, which must not pass in silence.
  void check_placement(pugi::xml_node node, const Transform& transform) const {
    if (transform.is_rect && transform.position.xy() != Vec2{})
      fail(node, "a rect takes only z from 'position'; move it with 'anchored-position'");
    for (const char* name : {"anchor-min", "anchor-max", "anchored-position", "size", "pivot"}) {
      if (!transform.is_rect && !node.attribute(name).empty())
        fail(node, fmt::format("'{}' is for a rect, and this <object> is none; an NGUI object has 'position', and its "
                               "widget 'width' and 'height'",
                               name));
    }
  }

  std::shared_ptr<Component> read_component(pugi::xml_node node, const schema::ComponentTag& tag) {
    std::shared_ptr<Component> component = blank_component(tag);
    HeldRecord held;
    read_form(node, component_form(*component, held), {});
    component->location = location_of(node);
    if (held.fields) component->held = held_by_fields(*component);
    std::ranges::copy_if(held.others, std::back_inserter(component->held),
                         [](const HeldAsset& other) { return static_cast<bool>(other.asset); });
    return component;
  }

  /// Children named in `others` are left to the caller.
  void read_form(pugi::xml_node node, const Form& form, const std::vector<std::string_view>& others) {
    read_attributes(node, form);
    for (const pugi::xml_node child : node.children()) {
      if (child.type() != pugi::node_element)
        fail(child, fmt::format("<{}> holds loose text; values go in attributes", node.name()));
      const std::string_view name = child.name();
      if (const auto list = std::ranges::find(form.lists, name, &XmlList::tag); list != form.lists.end()) {
        read_form(child, list->append(), {});
      } else if (std::ranges::find(others, name) == others.end()) {
        std::vector<std::string_view> choices = others;
        std::ranges::transform(form.lists, std::back_inserter(choices), &XmlList::tag);
        fail(child, fmt::format("<{}> has {}", node.name(),
                                choices.empty() ? "no children in this format"
                                                : "an " + unknown_word("element", name, choices)));
      }
    }
  }

  void read_attributes(pugi::xml_node node, const Form& form) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
      const std::string_view name = attribute.name();
      if (name.starts_with("xmlns") || name.starts_with("xsi:")) continue;
      if (node.attribute(attribute.name()) != attribute)
        fail(node, fmt::format("<{}> has '{}' twice", node.name(), name));
      const auto known = std::ranges::find(form.attributes, name, &XmlAttribute::name);
      if (known == form.attributes.end()) {
        std::vector<std::string_view> choices;
        std::ranges::transform(form.attributes, std::back_inserter(choices), &XmlAttribute::name);
        fail(node, fmt::format("<{}> has an {}", node.name(), unknown_word("attribute", name, choices)));
      }
      try {
        parse_value(known->slot, attribute.value(), names_);
      } catch (const InputError& error) {
        fail(node,
             fmt::format("{}=\"{}\" of <{}> {}", name, std::string_view(attribute.value()).substr(0, kQuoted),
                         node.name(), error.what()),
             error.fault());
      }
    }
    for (const XmlAttribute& attribute : form.attributes) {
      if (attribute.required && node.attribute(std::string(attribute.name).c_str()).empty())
        fail(node, fmt::format("<{}> needs '{}'", node.name(), attribute.name));
    }
  }

  static std::vector<std::string_view> object_children() {
    std::vector<std::string_view> tags{kObjectTag};
    std::ranges::transform(schema::component_tags(), std::back_inserter(tags), &schema::ComponentTag::tag);
    return tags;
  }

  static constexpr std::size_t kQuoted = 60;

  pugi::xml_document document_;

  std::vector<std::ptrdiff_t> line_starts_;
  FileRecord file_;
  Screen screen_;
  std::vector<pugi::xml_node> objects_;
  std::map<std::string, ElementId> by_id_;
  std::multimap<std::string, ElementId> by_name_;
  std::set<std::pair<std::string, std::string>> declared_;
  std::map<std::string, AssetRef> assets_;
  std::map<AssetRef, std::string> named_;
  ElementId owner_ = kNoElement;
  std::int64_t last_id_ = 0;
  std::vector<std::string_view> object_children_ = object_children();
  NameReader names_{[this](const std::string& name) { return asset_named(name); },
                    [this](const std::string& name) { return key_of(owner_) ^ key_of(object_named(name)); }};
};

}  // namespace

bool is_screen_xml(std::string_view start) {
  // pugixml keeps what it has parsed when the text breaks off.
  pugi::xml_document document;
  document.load_buffer(start.data(), start.size());
  return document.document_element().name() == kXmlRoot;
}

XmlScreen read_xml(const std::string& file, std::string_view text, Platform platform) {
  return XmlReader(file, text).read(platform);
}

}  // namespace drydraw::xml
