#include <fmt/core.h>

#include "analyzer/cli/commands.h"
#include "reports/fix/formats.h"

namespace drydraw::cli {

namespace {

struct FixArguments {
  fix::FixOptions options;
  bool diff = false;
  bool all = false;
};

void check_fix_rules(const fix::FixOptions& options) {
  for (const std::string& id : options.rules) {
    const rules::Rule* rule = rules::find_rule(id);
    if (rule == nullptr) throw UsageError(unknown_word("rule", id, rules::rule_ids()));
    if (rule->fix == rules::FixSafety::AdviceOnly)
      throw UsageError(fmt::format("the rule {} only gives advice; try its edits with `drydraw whatif`", id));
    if (rule->fix == rules::FixSafety::Unsafe && !options.unsafe)
      throw UsageError(fmt::format("the fix of {} can change how the game looks or behaves; add --unsafe", id));
  }
}

int run_fix(Invocation& run, FixArguments arguments) {
  check_fix_rules(arguments.options);
  run.no_cache = run.no_cache || arguments.diff;
  arguments.options.paths = run.paths();
  const fix::FixOutcome outcome =
      write_back(run, arguments.diff, [&](fix::Draft draft, const writeback::WriteGuard& guard) {
        return fix::plan_fixes(std::move(draft), arguments.options, guard);
      });
  for (const Problem& problem : outcome.problems)
    run.console.err << printable(fmt::format("{}{}: {}", problem.file,
                                             problem.line > 0 ? fmt::format(":{}", problem.line) : "", problem.message))
                    << '\n';
  if (run.format == "json") {
    run.emit(fix::fix_json(outcome, !arguments.diff));
  } else if (arguments.diff) {
    run.emit(patch_of(run, outcome));
    run.console.err << fix::fix_text(outcome, {}, false, arguments.all);
  } else {
    run.emit(fix::fix_text(outcome, run.terminal(), true, arguments.all));
  }
  const bool unread = std::ranges::any_of(outcome.problems, [&](const Problem& problem) {
    return std::ranges::count(arguments.options.paths, problem.file) > 0;
  });
  return unread ? 2 : 0;
}

}  // namespace

void add_fix(Command& program) {
  const auto arguments = std::make_shared<FixArguments>();
  program.add("fix", "Change the project's files where that saves draw calls or memory", "drydraw fix Assets/UI --diff")
      .paths()
      .flag("--diff", arguments->diff, "Print a patch for `git apply`, and write nothing")
      .flag("--unsafe", arguments->options.unsafe, "Also make the fixes that can change how the game looks or behaves")
      .option("--rule", arguments->options.rules, "Make only this rule's fixes; may be repeated")
      .flag("--all", arguments->all, "List every fix, not only the first screenful")
      .common({"text", "json"})
      .run([arguments](Invocation& run) { return run_fix(run, *arguments); });
}

}  // namespace drydraw::cli
