#pragma once

#include "analyzer/unity/guid_index.h"
#include "analyzer/writeback/prefab_text.h"

// Each is written in the form of the file's other objects, which is that of the editor that saved it.

namespace drydraw::writeback {

/// A component to add to an object.
struct NewComponent {
  /// Its class's name, such as Canvas or UIPanel.
  std::string name;
  /// The project's own copy of its script; null for Unity's.
  Guid script;
  PropertyWrites properties;
};

/// Throws InputError for a kind that exists only in the simulation.
NewComponent new_component(const Component& component, const Assets& assets, const unity::GuidIndex& index);

void add_component(PrefabText& file, const ObjectPlace& game_object, const NewComponent& component);
/// Makes the GameObject let go of it. A component that is written in the file must be deleted too.
void detach_component(PrefabText& file, const ObjectPlace& game_object, const ObjectPlace& component);

/// An object with a RectTransform.
struct NewObject {
  std::string name;
  PropertyWrites transform;
  std::vector<NewComponent> components;
  /// The GameObject whose form and layer it takes.
  ObjectPlace neighbour;
  /// Decides its ids.
  std::uint64_t seed = 0;
};

/// Returns its transform, which has no parent yet.
FileId add_object(PrefabText& file, const NewObject& object);

}  // namespace drydraw::writeback
