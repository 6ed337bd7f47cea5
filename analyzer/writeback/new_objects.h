#pragma once

#include "analyzer/writeback/property_writes.h"

namespace drydraw {

/// A component to add to an object.
struct NewComponent {
  /// Its class's name, such as Canvas or UIPanel.
  std::string name;
  /// The project's own copy of its script; null for Unity's.
  Guid script;
  PropertyWrites properties;
};

/// Empty for a kind that cannot be added.
std::string_view addable_name(ComponentKind kind);

/// Each is written in the form of the file's other objects, which is that of the editor that saved it.
void add_component(UnityText& file, FileId game_object, const NewComponent& component, EditorVersion editor);
void remove_component(UnityText& file, FileId game_object, FileId component);

struct NewObject {
  FileId game_object;
  FileId transform;
};

/// An empty object with a RectTransform, on its parent's layer. It is not yet among the parent's children.
NewObject add_object(UnityText& file, FileId parent_transform, const std::string& name,
                     const PropertyWrites& transform);

}  // namespace drydraw
