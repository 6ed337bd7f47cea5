#pragma once

#include "analyzer/schema/fields.h"
#include "analyzer/writeback/unity_text.h"

namespace drydraw::writeback {

/// A new value for one serialized property.
struct PropertyWrite {
  std::string property;
  std::string value;
  bool is_reference = false;
  /// Another version's name for the same value, written only where the object has it.
  bool is_alias = false;
  /// For a part of a vector: all of it, for an object that leaves the vector at its default.
  std::string whole;
};

using PropertyWrites = std::vector<PropertyWrite>;

/// The properties that differ between two states of one object. Vectors are written part by part, unless
/// `whole_vectors`. Throws InputError for a difference that no file can hold.
PropertyWrites changed_properties(const schema::Fields& before, const schema::Fields& after, const Assets& assets,
                                  bool whole_vectors = false);

/// The same for a component, with the references to assets in fields that the model does not name.
PropertyWrites changed_properties(const Component& before, const Component& after, const Assets& assets);

void write_properties(UnityText::Object& object, const PropertyWrites& writes);
/// As overrides of `target`, an object of the instance's source prefab.
void write_overrides(UnityText::Object& instance, AssetRef target, const PropertyWrites& writes);

}  // namespace drydraw::writeback
