#pragma once

#include "models/edits/edit.h"
#include "models/figures/verdict.h"

namespace drydraw::rules {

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
  /// Why the edits could change the game, although the rule's fix is safe; empty when they cannot.
  std::string risk;
  /// Which entry of the configuration's `suppress` hides it.
  std::optional<std::size_t> suppression;
  /// The asset that it says is not in the project, if any.
  Guid missing;
};

inline bool is_suppressed(const Finding& finding) { return finding.suppression.has_value(); }

/// What makes a finding the same one in another commit: it survives renames and moved lines.
struct FindingKey {
  explicit FindingKey(const Finding& finding)
      : rule(finding.rule),
        asset(finding.cause.file ? finding.cause.file : Guid::from_name(finding.cause_file)),
        object(finding.cause.id) {}
  FindingKey(std::string rule_in, Guid asset_in, FileId object_in)
      : rule(std::move(rule_in)), asset(asset_in), object(object_in) {}

  std::string rule;
  Guid asset;
  FileId object;

  auto operator<=>(const FindingKey&) const = default;
};

}  // namespace drydraw::rules
