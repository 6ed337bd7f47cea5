#pragma once

#include "analyzer/schema/fields.h"
namespace YAML {  // NOLINT(readability-identifier-naming): the library's name.
class Node;
}

namespace drydraw::config {

/// A value in a YAML file that a person typed. Every accessor throws InputError, with the line, when the
/// value is not what is wanted. An absent value is an empty map and an empty list.
class TypedValue {
 public:
  static TypedValue parse(const std::string& text);

  explicit operator bool() const;
  int line() const { return line_; }
  bool is_map() const;
  bool is_list() const;

  /// Refuses any other key, with a suggestion.
  const TypedValue& allow(const std::vector<std::string_view>& keys) const;
  TypedValue operator[](std::string_view key) const;
  TypedValue required(std::string_view key) const;
  /// In the file's order. A repeated key is an error.
  std::vector<std::pair<std::string, TypedValue>> entries() const;
  /// A lone value is a list of one.
  std::vector<TypedValue> items() const;

  std::string text() const;
  /// With forward slashes.
  std::string file() const;
  std::vector<std::string> files() const;
  bool flag() const;
  double number() const;
  int integer(int min, int max) const;
  Vec2 pair() const;
  /// The index of the choice, ignoring case.
  std::size_t choice(std::string_view what, const std::vector<std::string_view>& choices) const;

  [[noreturn]] void fail(const std::string& cause) const;

 private:
  TypedValue(const YAML::Node& node, std::string name, int line);

  std::shared_ptr<const YAML::Node> node_;
  std::string name_;
  int line_;
};

}  // namespace drydraw::config
