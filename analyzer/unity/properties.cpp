#include "analyzer/unity/properties.h"

#include <fmt/core.h>

#include "models/base/limits.h"

namespace drydraw::unity {

namespace {

/// Sets a slot from text as it stands in a file.
struct ScalarWriter {
  std::string_view raw;

  void operator()(bool* value) const { *value = to_integer(raw, *value ? 1 : 0) != 0; }
  void operator()(int* value) const {
    *value = static_cast<int>(std::clamp<std::int64_t>(to_integer(raw, *value), -INT32_MAX, INT32_MAX));
  }
  void operator()(float* value) const { *value = to_number(raw, *value); }

  void operator()(std::string* value) const {
    *value = decode_scalar(raw);
    if (value->size() > limits::kTextBytes)
      throw InputError(Fault::PastLimit,
                       fmt::format("has a text of more than {} bytes, the limit", limits::kTextBytes));
  }

  void operator()(const schema::Choice& value) const {
    const std::int64_t number = to_integer(raw, -1);
    if (number >= 0 && number < static_cast<std::int64_t>(value.names.size()))
      value.set(value.value, static_cast<int>(number));
  }

  template <class Compound>
  void operator()(const Compound& /*value*/) const {}
};

void set_part(const schema::Floats& floats, std::string_view key, std::string_view raw) {
  const int index = part_index(key);
  if (index >= 0 && index < floats.count) ScalarWriter{raw}(floats.parts[index]);
}

}  // namespace

int part_index(std::string_view key) {
  constexpr std::array kShort{'x', 'y', 'z', 'w', 'r', 'g', 'b', 'a'};
  for (std::size_t index = 0; key.size() == 1 && index < kShort.size(); ++index) {
    if (kShort[index] == key.front()) return static_cast<int>(index % 4);
  }
  constexpr std::array<std::string_view, 8> kLong{"m_Left", "m_Bottom", "m_Right", "m_Top",
                                                  "m_X",    "m_Y",      "width",   "height"};
  const auto found = std::ranges::find(kLong, key);
  return found == kLong.end() ? -1 : static_cast<int>(found - kLong.begin()) % 4;
}

bool read_fields(const schema::Fields& fields, YamlNode object, Guid own) {
  bool linked = false;
  const KeyIndex keys(object);
  for (const schema::Field& field : fields) {
    const std::size_t dot = field.unity.find('.');
    const YamlNode top = field.unity.empty() ? YamlNode{} : keys[field.unity.substr(0, dot)];
    const YamlNode node = dot == std::string_view::npos ? top : top.at(field.unity.substr(dot + 1));
    if (!node) continue;
    if (const auto* floats = std::get_if<schema::Floats>(&field.slot)) {
      for (const YamlNode part : node) set_part(*floats, part.key(), part.raw());
    } else if (AssetRef* const* asset = std::get_if<AssetRef*>(&field.slot)) {
      **asset = node.reference(own);
    } else if (Link* const* link = std::get_if<Link*>(&field.slot)) {
      const AssetRef target = node.reference();
      **link = target && !target.guid ? Link(ObjectKey{static_cast<std::uint64_t>(target.id)}) : std::nullopt;
      linked = linked || (*link)->has_value();
    } else {
      std::visit(ScalarWriter{node.raw()}, field.slot);
    }
  }
  return linked;
}

void resolve_links(const schema::Fields& fields, const std::function<Link(FileId)>& link_to) {
  for (const schema::Field& field : fields) {
    // Other names for a link have no XML attribute, and share its slot.
    Link* const* link = field.xml.empty() ? nullptr : std::get_if<Link*>(&field.slot);
    if (link != nullptr && (*link)->has_value()) **link = link_to(FileId{static_cast<std::int64_t>((*link)->value())});
  }
}

const schema::Field* find_field(const schema::Fields& fields, std::string_view property) {
  const std::string_view whole = property.substr(0, property.rfind('.'));
  const auto found = std::ranges::find_if(fields, [&](const schema::Field& field) {
    return !field.unity.empty() &&
           field.unity == (std::holds_alternative<schema::Floats>(field.slot) ? whole : property);
  });
  return found == fields.end() ? nullptr : &*found;
}

void apply_override(const schema::Field& field, const Override& change, Guid own,
                    const std::function<Link(FileId)>& link_to) {
  const AssetRef target = change.reference;
  if (const auto* floats = std::get_if<schema::Floats>(&field.slot)) {
    set_part(*floats, change.property.substr(change.property.rfind('.') + 1), change.value);
  } else if (AssetRef* const* asset = std::get_if<AssetRef*>(&field.slot)) {
    **asset = target && !target.guid ? AssetRef{own, target.id} : target;
  } else if (Link* const* link = std::get_if<Link*>(&field.slot)) {
    **link = target && !target.guid ? link_to(target.id) : std::nullopt;
  } else {
    std::visit(ScalarWriter{change.value}, field.slot);
  }
}

}  // namespace drydraw::unity
