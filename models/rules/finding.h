#pragma once

#include <optional>
#include <string>
#include <vector>

#include "models/edits/edit.h"
#include "models/ui/component.h"

namespace drydraw {

/// What edits gain on one screen. A negative figure got worse.
struct Saving {
  int draw_calls = 0;
  /// Nothing when either side's total is unknown.
  std::optional<Bytes> texture_bytes;
  /// The same over the textures whose size is known.
  Bytes known_texture_bytes;
  std::int64_t vertices = 0;
  std::int64_t rebuild_vertices = 0;
};

enum class Level { Off, Advice, Warning, Error };

struct Finding {
  std::string rule;
  /// The rule's default. Only what is certain may be an Error.
  Level level = Level::Warning;
  /// The screen, and the object's path in it; the path is empty for the screen as a whole.
  std::string file;
  std::string path;
  /// Where the cause is written, which may be a nested prefab or an asset. Findings with one rule and
  /// one cause are the same finding.
  Location cause;
  std::string cause_file;
  /// One sentence that an artist can act on.
  std::string message;
  /// How bad it is, in the rule's own unit, so that worse can be told from the same.
  std::int64_t amount = 1;
  Edits edits;
  /// For `file` alone.
  Saving saving;
  /// The other screens that the same cause reaches.
  std::vector<std::string> also_affects;
  /// The asset that it says is not in the project, if any.
  Guid missing;
};

}  // namespace drydraw
