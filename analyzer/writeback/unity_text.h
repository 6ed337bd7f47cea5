#pragma once

#include <list>
#include <map>

#include "analyzer/unity/unity_file.h"
#include "analyzer/writeback/yaml_text.h"

namespace drydraw::writeback {

/// A text asset whose objects can be changed, added and removed, while all else stays byte for byte.
class UnityText {
 public:
  /// One object's text, addressed without its type's name.
  class Object {
   public:
    Object(unity::ClassId class_id, FileId id, std::string header, YamlText body);

    unity::ClassId class_id() const { return class_id_; }
    FileId id() const { return id_; }
    bool is_called(std::string_view type) const { return prefix_ == std::string(type) + '.'; }
    /// It stands for an object of a prefab instance.
    bool is_stripped() const;
    /// The id in a reference; None when there is no such field.
    FileId id_at(std::string_view path) const;
    std::optional<std::string> get(std::string_view path) const { return body_.get(prefix_ + std::string(path)); }
    void set(std::string_view path, std::string_view value) { body_.set(prefix_ + std::string(path), value); }
    void prepend(std::string_view path, std::string_view value) { body_.prepend(prefix_ + std::string(path), value); }
    std::vector<YamlText> items(std::string_view path) const { return body_.items(prefix_ + std::string(path)); }
    void set_items(std::string_view path, const std::vector<YamlText>& items) {
      body_.set_items(prefix_ + std::string(path), items);
    }
    std::string text() const { return header_ + body_.text(); }

   private:
    unity::ClassId class_id_;
    FileId id_;
    std::string header_;
    YamlText body_;
    std::string prefix_;
  };

  /// Throws InputError.
  explicit UnityText(const std::string& text);

  Object& first() { return objects_.front(); }
  std::list<Object>& objects() { return objects_; }
  bool has(FileId id) const { return by_id_.contains(id); }
  /// Throws InputError when there is none, or more than one.
  Object& object(FileId id);
  /// The same, but refuses an object that an old editor wrote out for a prefab instance: Unity would undo a change to
  /// it.
  Object& own_object(FileId id);
  /// An unused id that depends only on `seed` and on the file, and that every Unity version can hold.
  FileId free_id(std::uint64_t seed) const;
  /// `body` starts with the type's name, and its lines end with LF.
  Object& add(unity::ClassId class_id, FileId id, std::string_view body, bool stripped = false);
  /// What refers to it stays as it is.
  void remove(FileId id);

  bool mentions(std::string_view word) const;
  std::string text() const;

 private:
  std::string preamble_;
  std::string newline_;
  /// References stay valid when objects are added.
  std::list<Object> objects_;
  std::multimap<FileId, std::list<Object>::iterator> by_id_;
};

/// The id in the first reference of a list's item.
FileId listed_id(const YamlText& item);
/// The same with its GUID, for a reference to another file.
AssetRef listed_asset(const YamlText& item);
/// "{fileID: 12}".
std::string local_reference(FileId id);
/// `type` is 0 for Unity's own assets, 2 for native ones and 3 for imported ones.
std::string asset_reference(AssetRef ref, int type);
/// To an object of an instance's source prefab.
std::string source_reference(const UnityText::Object& instance, AssetRef ref);

}  // namespace drydraw::writeback
