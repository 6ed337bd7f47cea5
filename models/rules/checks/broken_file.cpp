
#include <fmt/format.h>

#include "models/base/file_names.h"
#include "models/rules/audit.h"
#include "models/rules/rule.h"

namespace drydraw::rules {

namespace {

void report_damage(Audit& audit, const Problem& problem, Guid asset, std::string_view remedy) {
  audit.report(problem.file, {asset ? asset : Guid::from_name(problem.file), FileId::None, problem.line},
               fmt::format("{} {}; {}.", file_name(problem.file), problem.message, remedy));
}

void check_conflicts(Audit& audit) {
  for (const auto& [problem, asset] : audit.damaged_files()) {
    if (problem.fault == Fault::MergeConflict) report_damage(audit, problem, asset, "resolve it");
  }
}

/// A duplicate shares its GUID, so only its name tells it from the original.
void check_duplicate_guids(Audit& audit) {
  for (const auto& [problem, asset] : audit.damaged_files()) {
    // Little refers to a folder.
    if (problem.fault == Fault::DuplicateGuid && !extension_of(file_stem(problem.file)).empty())
      report_damage(audit, problem, {}, "delete the copied .meta, and let Unity write a new one");
  }
}

}  // namespace

Rule merge_conflict_rule() {
  return {.id = "merge-conflict",
          .level = Level::Error,
          .scope = RuleScope::Project,
          .summary = "A prefab, scene, asset or .meta file has conflict markers.",
          .why = "Unity cannot load it, and gives a conflicted .meta a new GUID, which breaks every reference.",
          .remedy = "Finish the merge.",
          .limits = "Only files that are read are checked: screens, what they refer to, and the head of every .meta.",
          .check = check_conflicts};
}

Rule duplicate_guid_rule() {
  return {.id = "duplicate-guid",
          .scope = RuleScope::Project,
          .summary = "Two .meta files declare one GUID.",
          .why = "Unity keeps it for one of them, and which one can differ between machines.",
          .remedy = "Delete the .meta of the copy, so that Unity writes a new one.",
          .limits = "Folders are left alone. References are taken to mean the file whose path sorts first.",
          .check = check_duplicate_guids};
}

}  // namespace drydraw::rules
