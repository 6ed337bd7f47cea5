#pragma once

#include "analyzer/schema/fields.h"
#include "analyzer/unity/yaml.h"

// From Unity's serialized properties into fields.

namespace drydraw::unity {

/// Sets the fields that `object` has. A link is left holding its target's file id, for `resolve_links`.
/// Returns whether any link was set.
bool read_fields(const schema::Fields& fields, YamlNode object, Guid own);
void resolve_links(const schema::Fields& fields, const std::function<Link(FileId)>& link_to);

/// One entry of a prefab instance's m_Modifications. Its text is a view into the file.
struct Override {
  FileId target = FileId::None;
  std::string_view property;
  std::string_view value;
  /// Has no GUID when it is to an object of the same file.
  AssetRef reference;
};

/// Null when the property is none of the fields, nor a part of one.
const schema::Field* find_field(const schema::Fields& fields, std::string_view property);
void apply_override(const schema::Field& field, const Override& change, Guid own,
                    const std::function<Link(FileId)>& link_to);
/// Which of a vector's, a colour's or a rect's numbers a key names; -1 for none.
int part_index(std::string_view key);

}  // namespace drydraw::unity
