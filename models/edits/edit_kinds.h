#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "models/edits/edit.h"
#include "models/ui/ugui_components.h"

namespace drydraw {

class Experiment;

struct EditParameter {
  /// Flag is a bool; Integer and Number a double; Pair a Vec2; Files and Texts a list; the rest a string.
  enum class Type { Path, File, Files, Text, Texts, Choice, Format, Integer, Number, Flag, Pair };
  std::string_view name;
  Type type;
  bool required;
  std::string_view help;
  std::vector<std::string_view> choices;
};

struct EditKind {
  std::string_view name;
  std::string_view help;
  /// When only the first is given, it may be written bare: `hide: Shop/Loading`.
  std::vector<EditParameter> parameters;
  void (*apply)(const Edit&, Experiment&);
  /// It changes assets, and so every screen that uses them.
  bool changes_assets = false;
};

/// The one table of edits. The readers, the JSON Schema and the docs come from it.
std::span<const EditKind> edit_kinds();
const EditKind* find_edit_kind(std::string_view name);

/// One line of YAML, without the leading dash, that reads back as the same edit.
std::string to_yaml(const Edit& edit);

}  // namespace drydraw
