#include "models/rules/broken_file.h"

#include "models/base/file_names.h"

namespace drydraw {

namespace {

constexpr std::string_view kConflictRule = "merge-conflict";
constexpr std::string_view kDuplicateRule = "duplicate-guid";

}  // namespace

std::optional<Finding> finding_of(const Problem& problem, Guid asset, const RuleSettings& settings) {
  const bool conflict = problem.fault == Fault::MergeConflict;
  if (!conflict && problem.fault != Fault::DuplicateGuid) return std::nullopt;
  // Little refers to a folder.
  if (!conflict && extension_of(file_stem(problem.file)).empty()) return std::nullopt;
  const Rule& rule = *find_rule(conflict ? kConflictRule : kDuplicateRule);
  if (settings.level_of(rule) == Level::Off) return std::nullopt;
  // A duplicate shares its GUID, so only its name tells it from the original.
  const Guid identity = asset && conflict ? asset : Guid::from_name(problem.file);
  return Finding{.rule = std::string(rule.id),
                 .level = settings.level_of(rule),
                 .file = problem.file,
                 .cause = {identity, FileId::None, problem.line},
                 .cause_file = problem.file,
                 .message = std::string(file_name(problem.file)) + ' ' + problem.message +
                            (conflict ? "; resolve it." : "; delete the copied .meta, and let Unity write a new one."),
                 .saving = {.texture_bytes = Bytes{}}};
}

Rule merge_conflict_rule() {
  return {.id = kConflictRule,
          .level = Level::Error,
          .summary = "A prefab, scene, asset or .meta file has conflict markers.",
          .why = "Unity cannot load it, and gives a conflicted .meta a new GUID, which breaks every reference.",
          .remedy = "Finish the merge.",
          .limits = "Only files that are read are checked: screens, what they refer to, and the head of every .meta."};
}

Rule duplicate_guid_rule() {
  return {.id = kDuplicateRule,
          .summary = "Two .meta files declare one GUID.",
          .why = "Unity keeps it for one of them, and which one can differ between machines.",
          .remedy = "Delete the .meta of the copy, so that Unity writes a new one.",
          .limits = "Folders are left alone. References are taken to mean the file whose path sorts first."};
}

}  // namespace drydraw
