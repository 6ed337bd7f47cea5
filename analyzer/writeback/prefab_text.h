#pragma once

#include "analyzer/writeback/property_writes.h"

namespace drydraw::writeback {

/// An object as one file knows it: one of its own, or one that an instance brings in.
struct ObjectPlace {
  /// In the file, or else in the instance's source prefab.
  FileId id = FileId::None;
  /// The outermost instance; None for the file's own object.
  FileId instance = FileId::None;
  Guid source;

  bool is_own() const { return instance == FileId::None; }
  AssetRef in_source() const { return {source, id}; }
};

/// What decides the forms that may be written into a file.
struct FileForm {
  EditorVersion editor;
  /// False when the project does not say, and `editor` is a default.
  bool editor_known = true;
  bool is_scene = false;
};

/// A prefab or a scene, in which the objects of instances can be changed and referred to like its own.
class PrefabText : public UnityText {
 public:
  PrefabText(const std::string& text, FileForm form) : UnityText(text), form_(form) {}

  const FileForm& form() const { return form_; }
  /// An object of an instance gets overrides.
  void write(const ObjectPlace& place, const PropertyWrites& writes);
  /// The id to refer to a GameObject or a transform by. An object of an instance gets a stripped object if it has none.
  FileId local_id(const ObjectPlace& place, unity::ClassId class_id);
  /// The instance and the source object of each stripped object, by its id.
  const std::map<FileId, ObjectPlace>& stripped_objects();

 private:
  FileId add_stripped_object(const ObjectPlace& place, unity::ClassId class_id);

  FileForm form_;
  std::optional<std::map<FileId, ObjectPlace>> stripped_objects_;
};

}  // namespace drydraw::writeback
