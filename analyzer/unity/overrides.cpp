#include "analyzer/unity/overrides.h"

#include "analyzer/unity/prefab_ids.h"
#include "analyzer/unity/unity_file.h"

namespace drydraw::unity {

namespace {

/// Drops what a shortened array held beyond its new end.
void shrink_array(std::vector<HeldAsset>& held, std::string_view array, std::int64_t size) {
  const std::string prefix = std::string(array) + "data[";
  std::erase_if(held, [&](const HeldAsset& field) {
    return field.property.starts_with(prefix) &&
           to_integer(std::string_view(field.property).substr(prefix.size())) >= size;
  });
}

void override_held(std::vector<HeldAsset>& held, const Override& change, const PrefabFile& holder) {
  constexpr std::string_view kSize = "size";
  if (change.property.ends_with(".Array.size"))
    return shrink_array(held, change.property.substr(0, change.property.size() - kSize.size()),
                        to_integer(change.value));
  if (!change.value.empty()) return;
  std::erase_if(held, [&](const HeldAsset& field) { return field.property == change.property; });
  const AssetRef target = change.reference;
  const bool is_asset = target.guid ? target.guid != holder.guid : holder.embedded_assets.contains(target.id);
  if (target && is_asset && loads_its_target(change.property))
    held.push_back({std::string(change.property), {target.guid ? target.guid : holder.guid, target.id}});
}

void override_fields(std::span<const Override> changes, const schema::Fields& fields, Guid own,
                     const std::function<Link(FileId)>& link_to) {
  for (const Override& change : changes) {
    if (const schema::Field* field = find_field(fields, change.property)) apply_override(*field, change, own, link_to);
  }
}

}  // namespace

void apply_overrides(std::span<const Override> changes, Element& element, int part, const PrefabFile& holder,
                     const std::function<Link(FileId)>& link_to) {
  if (part == ObjectIndex::kGameObject)
    return override_fields(changes, {{"m_Name", "", &element.name}, {"m_IsActive", "", &element.active}}, holder.guid,
                           link_to);
  if (part == ObjectIndex::kTransform)
    return override_fields(changes, schema::fields_of(element.transform), holder.guid, link_to);
  Component& component = element.components.edit(part);
  override_fields(changes, schema::fields_of(component), holder.guid, link_to);
  for (const Override& change : changes) override_held(component.held, change, holder);
}

}  // namespace drydraw::unity
