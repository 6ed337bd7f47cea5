#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "models/base/geometry.h"

namespace drydraw {

using EditValue = std::variant<bool, double, std::string, Vec2, std::vector<std::string>>;

/// One change to a screen or to the assets, as plain data. It has the same form in drydraw.yaml, in an
/// edits file and in a finding. edit_kinds.h says which kinds and arguments exist.
struct Edit {
  std::string kind;
  std::map<std::string, EditValue, std::less<>> arguments;
  /// Where a person typed it; 0 when a rule made it.
  int line = 0;

  /// T is one of EditValue's types.
  template <class T>
  std::optional<T> get(std::string_view name) const {
    const auto found = arguments.find(name);
    const T* value = found == arguments.end() ? nullptr : std::get_if<T>(&found->second);
    return value == nullptr ? std::nullopt : std::optional<T>(*value);
  }

  std::string text(std::string_view name) const { return get<std::string>(name).value_or(""); }
  std::vector<std::string> texts(std::string_view name) const {
    return get<std::vector<std::string>>(name).value_or(std::vector<std::string>{});
  }
  bool operator==(const Edit& other) const { return kind == other.kind && arguments == other.arguments; }
};

using Edits = std::vector<Edit>;

/// An edit whose only argument is the path of an object, such as `hide`.
inline Edit edit_at(std::string kind, std::string path) { return {std::move(kind), {{"path", std::move(path)}}}; }

}  // namespace drydraw
