#include "analyzer/writeback/property_writes.h"

#include <fmt/format.h>

#include "models/base/file_names.h"
#include "models/ui/builtins.h"

namespace drydraw::writeback {

namespace {

/// A slot's value as Unity writes it; a vector has one for each part.
struct SlotSpeller {
  const Assets& assets;

  using Values = std::vector<std::string>;
  Values operator()(const bool* value) const { return {*value ? "1" : "0"}; }
  Values operator()(const int* value) const { return {std::to_string(*value)}; }
  Values operator()(const float* value) const { return {fmt::format("{}", *value == 0 ? 0 : *value)}; }
  Values operator()(const std::string* value) const { return {to_scalar(*value)}; }
  Values operator()(const schema::Choice& value) const { return {std::to_string(value.get(value.value))}; }
  Values operator()(const Link* value) const {
    return {std::to_string(static_cast<std::uint64_t>(value->value_or(ObjectKey{})))};
  }

  Values operator()(const AssetRef* value) const {
    const std::string extension = extension_of(assets.file_of(value->guid));
    return {asset_reference(*value, is_builtin(value->guid)                        ? 0
                                    : extension == ".mat" || extension == ".asset" ? 2
                                                                                   : 3)};
  }

  Values operator()(const schema::Floats& value) const {
    Values parts;
    for (int part = 0; part < value.count; ++part) parts.push_back((*this)(value.parts[part]).front());
    return parts;
  }
};

void add_vector(const schema::Field& field, const SlotSpeller::Values& old, const SlotSpeller::Values& now, bool whole,
                PropertyWrites& writes) {
  const std::string_view keys = contains(field.unity, "Color") ? "rgba" : "xyzw";
  std::vector<std::string> pairs;
  for (std::size_t part = 0; part < now.size(); ++part) pairs.push_back(fmt::format("{}: {}", keys[part], now[part]));
  const std::string all = fmt::format("{{{}}}", fmt::join(pairs, ", "));
  if (whole) return writes.push_back({std::string(field.unity), all, false, field.xml.empty()});
  for (std::size_t part = 0; part < now.size(); ++part) {
    if (old[part] != now[part])
      writes.push_back({fmt::format("{}.{}", field.unity, keys[part]), now[part], false, field.xml.empty(), all});
  }
}

/// Newer editors quote a path that has brackets. An entry for another prefab is left over from before the instance's
/// source was replaced, and Unity ignores it, though the file ids may be the same.
bool overrides(const YamlText& entry, AssetRef target, const std::string& property) {
  if (!contains(entry.text(), property) || listed_asset(entry) != target) return false;
  const std::optional<std::string> path = entry.get("propertyPath");
  return path == property || path == '\'' + property + '\'';
}

}  // namespace

PropertyWrites changed_properties(const schema::Fields& before, const schema::Fields& after, const Assets& assets,
                                  bool whole_vectors) {
  if (before.size() != after.size()) throw InputError("a Transform cannot be turned into a RectTransform");
  PropertyWrites writes;
  for (std::size_t index = 0; index < after.size(); ++index) {
    const schema::Field& field = after[index];
    const SlotSpeller::Values old = std::visit(SlotSpeller{assets}, before[index].slot);
    const SlotSpeller::Values now = std::visit(SlotSpeller{assets}, field.slot);
    if (old == now) continue;
    if (field.unity.empty() || std::holds_alternative<Link*>(field.slot))
      throw InputError(fmt::format("a change of '{}' cannot be written", field.xml));
    if (std::holds_alternative<schema::Floats>(field.slot)) {
      add_vector(field, old, now, whole_vectors, writes);
    } else {
      writes.push_back(
          {std::string(field.unity), now.front(), std::holds_alternative<AssetRef*>(field.slot), field.xml.empty()});
    }
  }
  return writes;
}

PropertyWrites changed_properties(const Component& before, const Component& after, const Assets& assets) {
  PropertyWrites writes =
      changed_properties(schema::fields_of(*before.clone()), schema::fields_of(*after.clone()), assets);
  for (const HeldAsset& held : after.held) {
    const auto old = std::ranges::find(before.held, held.property, &HeldAsset::property);
    if (old != before.held.end() && old->asset != held.asset &&
        std::ranges::find(writes, held.property, &PropertyWrite::property) == writes.end())
      writes.push_back({held.property, SlotSpeller{assets}(&held.asset).front(), true});
  }
  return writes;
}

void write_properties(UnityText::Object& object, const PropertyWrites& writes) {
  for (const PropertyWrite& write : writes) {
    if (write.is_alias && !object.get(write.property)) continue;
    const std::string vector = write.whole.empty() ? "" : write.property.substr(0, write.property.rfind('.'));
    vector.empty() || object.get(vector) ? object.set(write.property, write.value) : object.set(vector, write.whole);
  }
}

void write_overrides(UnityText::Object& instance, AssetRef target, const PropertyWrites& writes) {
  constexpr std::string_view kList = "m_Modification.m_Modifications";
  std::vector<YamlText> entries = instance.items(kList);
  for (const PropertyWrite& write : writes) {
    bool found = false;
    for (YamlText& entry : entries) {
      if (!overrides(entry, target, write.property)) continue;
      entry.set(write.is_reference ? "objectReference" : "value", write.value);
      found = true;
    }
    if (found || write.is_alias) continue;
    entries.emplace_back(fmt::format("target: {}\npropertyPath: {}\nvalue: {}\nobjectReference: {}",
                                     source_reference(instance, target), write.property,
                                     write.is_reference ? "" : write.value,
                                     write.is_reference ? write.value : local_reference(FileId::None)));
  }
  instance.set_items(kList, entries);
}

}  // namespace drydraw::writeback
