#include "analyzer/lint/lint.h"

#include <iostream>

#include "analyzer/cli/commands.h"
#include "analyzer/lint/file_list.h"
#include "analyzer/source/overlay_source.h"
#include "analyzer/workspace/naming_file.h"
#include "reports/lint/formats.h"

namespace drydraw::cli {

namespace {

struct LintArguments {
  bool staged = false;
  std::string since;
  std::string files_from;
  std::string overlay;
  bool all = false;
  bool no_baseline = false;
};

lint::LintResult lint_between(Invocation& invocation, changes::SourceChange change) {
  if (change.files.empty()) return {.compared = true};
  const std::unique_ptr<Workspace> after = invocation.open(change.after);
  return lint::lint_change(changes::ChangedProject(std::move(change), *after), invocation.paths());
}

lint::LintResult lint_in_git(Invocation& invocation, const LintArguments& arguments) {
  const changes::GitProject project = require_git_project(invocation, "Plain `drydraw lint` works anywhere");
  if (!arguments.since.empty()) {
    const std::string base = project.merge_base(arguments.since);
    return lint_between(invocation, arguments.staged ? project.staged_since(base) : project.between(base, "HEAD"));
  }
  lint::LintResult result =
      lint_between(invocation, project.staged_since(project.repository->find_commit("HEAD").value_or("")));
  if (result.findings.empty()) return result;
  for (const std::string& parent : project.merged_commits())
    lint::keep_common_findings(result, lint_between(invocation, project.staged_since(parent)));
  return result;
}

lint::FileList listed_files(Invocation& invocation, const LintArguments& arguments,
                            const std::filesystem::path& overlay) {
  if (arguments.files_from.empty()) {
    lint::FileList list{WorkingTree(overlay).list("")};
    std::ranges::sort(list.files);
    return list;
  }
  const std::string text = arguments.files_from == "-" ? std::string(std::istreambuf_iterator<char>(std::cin), {})
                                                       : invocation.read_named_file(arguments.files_from);
  return naming_file(arguments.files_from, [&] {
    return lint::read_file_list(arguments.files_from, text, {invocation.root(), overlay, invocation.console.folder});
  });
}

lint::LintResult lint_listed(Invocation& invocation, const LintArguments& arguments) {
  const std::filesystem::path overlay = arguments.overlay.empty() ? "" : invocation.resolve(arguments.overlay);
  if (!overlay.empty() && !std::filesystem::is_directory(overlay))
    throw UsageError(arguments.overlay + ": there is no such folder");
  const lint::FileList list = listed_files(invocation, arguments, overlay);
  lint::LintResult result =
      overlay.empty()
          ? lint::lint_state(invocation.workspace(), survey::Scope::reached_by(invocation.workspace(), list.files),
                             !arguments.no_baseline)
          : lint_between(invocation,
                         {std::make_shared<WorkingTree>(invocation.root()),
                          std::make_shared<OverlaySource>(invocation.root(), overlay, list.files), list.files});
  result.problems.insert(result.problems.begin(), list.problems.begin(), list.problems.end());
  return result;
}

lint::LintResult chosen_lint(Invocation& invocation, const LintArguments& arguments) {
  const bool in_git = arguments.staged || !arguments.since.empty();
  const bool listed = !arguments.files_from.empty() || !arguments.overlay.empty();
  if (in_git && listed) throw UsageError("--files-from and --overlay cannot go with --staged or --since");
  if (in_git) return lint_in_git(invocation, arguments);
  if (listed) return lint_listed(invocation, arguments);
  return lint::lint_state(invocation.workspace(), survey::Scope::of_paths(invocation.workspace(), invocation.paths()),
                          !arguments.no_baseline);
}

std::string formatted_lint(const Invocation& invocation, const lint::LintResult& result, bool all) {
  if (invocation.format == "json") return lint::lint_json(result);
  if (invocation.format == "markdown") return lint::lint_markdown(result);
  if (invocation.format == "sarif") return lint::lint_sarif(result, DRYDRAW_VERSION);
  if (invocation.format == "github") return lint::lint_github(result);
  if (invocation.format == "gitlab") return lint::lint_gitlab(result);
  return invocation.format == "junit" ? lint::lint_junit(result) : lint::lint_text(result, invocation.terminal(), all);
}

bool named_file_is_unreadable(Invocation& invocation, const lint::LintResult& result) {
  return !result.compared && std::ranges::any_of(invocation.paths(), [&](const std::string& path) {
    return result.unreadable.contains(path);
  });
}

int run_lint(Invocation& invocation, const LintArguments& arguments) {
  lint::LintResult result = chosen_lint(invocation, arguments);
  if (const changes::GitProject project = find_git_project(invocation); project.repository)
    result.prefix = project.repository->prefix_of(project.root);
  if (invocation.format != "json") print_problems(invocation, result.problems);
  invocation.emit(formatted_lint(invocation, result, arguments.all));
  if (named_file_is_unreadable(invocation, result)) return 2;
  return result.blocks() ? 1 : 0;
}

}  // namespace

void add_lint(Command& program) {
  const auto arguments = std::make_shared<LintArguments>();
  program
      .add("lint", "Check budgets and rules, and suggest edits with their simulated savings",
           "drydraw lint --since origin/main --format markdown")
      .paths()
      .flag("--staged", arguments->staged, "Report only what git's index makes new or worse than HEAD")
      .option("--since", arguments->since, "The same for HEAD, against where it left this revision")
      .option("--files-from", arguments->files_from, "Check what the files in this list reach; - is standard input")
      .option("--overlay", arguments->overlay,
              "A folder with the new versions of the listed files; those it lacks are deleted")
      .flag("--all", arguments->all, "Print every finding, not only the first screenful")
      .flag("--no-baseline", arguments->no_baseline, "Also report what the baseline accepts")
      .common({"text", "json", "markdown", "sarif", "github", "gitlab", "junit"})
      .run([arguments](Invocation& invocation) { return run_lint(invocation, *arguments); });
}

}  // namespace drydraw::cli
