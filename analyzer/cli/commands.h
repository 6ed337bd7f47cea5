#pragma once

#include <ostream>

#include "analyzer/changes/change.h"
#include "analyzer/cli/command.h"
#include "analyzer/fix/writers.h"
#include "models/base/words.h"
#include "reports/common/figures_text.h"

// One file a command. Each is also a row of the table in run.cpp.

namespace drydraw::cli {

/// The project's checkout; its repository is null outside git.
inline changes::GitProject find_git_project(Invocation& invocation) {
  return {GitRepository::around(invocation.root(), invocation.console.folder), invocation.root()};
}

/// Throws UsageError outside git. `instead` says what works there.
inline changes::GitProject require_git_project(Invocation& invocation, std::string_view instead) {
  changes::GitProject project = find_git_project(invocation);
  if (!project.repository) throw UsageError("the project is not in a git repository. " + std::string(instead));
  return project;
}

/// The first few, to standard error.
inline void print_problems(Invocation& invocation, const std::vector<Problem>& problems) {
  constexpr std::ptrdiff_t kShown = 3;
  const std::ptrdiff_t count = std::ssize(problems);
  for (std::ptrdiff_t index = 0; index < std::min(count, kShown); ++index)
    invocation.console.err << "drydraw: " << printable(problem_text(problems[index])) << '\n';
  if (count > kShown)
    invocation.console.err << "drydraw: and " << counted(count - kShown, "more problem") << " with files\n";
}

/// Throws UsageError for an `-o` that cannot be written, or that would replace a file which must not be lost.
void require_safe_output(const Invocation& run);

/// Works out changes to a project, and writes none of them.
using Planner = std::function<fix::FixOutcome(fix::Draft, const writeback::WriteGuard&)>;

/// Writes what `planner` comes up with, all or nothing, unless `dry`. Files that are read-only, or that change
/// meanwhile, are kept from it by its guard.
fix::FixOutcome write_back(Invocation& run, bool dry, const Planner& planner);
/// The changes as a patch for the repository that holds the project.
std::string patch_of(Invocation& run, const fix::FixOutcome& outcome);

void add_analyze(Command& program);
void add_explain(Command& program);
void add_textures(Command& program);
void add_devices(Command& program);
void add_export(Command& program);

void add_whatif(Command& program);
void add_report(Command& program);
void add_serve(Command& program);

void add_lint(Command& program);
void add_rules(Command& program);
void add_suggest(Command& program);

void add_baseline(Command& program);
void add_hook(Command& program);
void add_history(Command& program);

void add_fix(Command& program);
void add_atlas(Command& program);

void add_init(Command& program);
void add_schema(Command& program);
void add_usage(Command& program);

}  // namespace drydraw::cli
