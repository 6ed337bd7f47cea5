#pragma once

#include <span>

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

/// What other code needs to know of a kind of edit, so that none goes by its name.
enum class EditTrait {
  /// It changes assets, and so every screen that uses them.
  ChangesAssets,
  /// It changes only import settings, of the texture in its `file`.
  Reimports,
  /// It moves its `sprites` between atlases.
  Repacks,
  /// It adds `count` prefab instances to `parent`, which have no ids until they are written.
  AddsInstances,
  RemovesObjects,
  /// After it, a path such as `Row[2]` may name another object.
  ShiftsPaths,
  /// It is meant to leave what players see and touch as it is.
  KeepsLook,
  /// It stands for what a script does, and cannot be written.
  StandsForScript,
};

struct EditKind {
  std::string_view name;
  std::string_view help;
  /// When only the first is given, it may be written bare: `hide: Shop/Loading`.
  std::vector<EditParameter> parameters;
  void (*apply)(const Edit&, Experiment&);
  std::vector<EditTrait> traits;
};

/// The one table of edits. The readers, the JSON Schema and the docs come from it.
std::span<const EditKind> edit_kinds();
const EditKind* find_edit_kind(std::string_view name);

bool has_trait(const Edit& edit, EditTrait trait);
bool any_has_trait(const Edits& edits, EditTrait trait);
bool all_have_trait(const Edits& edits, EditTrait trait);
/// It gives one screen sprites of its own.
inline bool makes_copies(const Edit& edit) { return edit.get<bool>("copy").value_or(false); }

/// One line of YAML, without the leading dash, that reads back as the same edit.
std::string to_yaml(const Edit& edit);

}  // namespace drydraw
