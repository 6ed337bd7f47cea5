#include <ctime>

#include "analyzer/cli/commands.h"
#include "analyzer/pages/site_folder.h"
#include "analyzer/pages/weekly_report.h"
#include "analyzer/platform/utf8_path.h"
#include "analyzer/workspace/naming_file.h"

namespace drydraw::cli {

namespace {

struct ReportOptions {
  std::string history;
  int pages = 20;
  bool no_art = false;
};

history::History history_for_report(Invocation& run, const std::string& typed) {
  const std::filesystem::path file = typed.empty() ? run.root() / history::kHistoryFile : run.resolve(typed);
  return naming_file(platform::to_utf8(file), [&] {
    if (!typed.empty() && !std::filesystem::exists(file)) throw InputError("no such file");
    history::History history = history::read_history(file);
    print_problems(run, history.problems);
    return history;
  });
}

/// The report is dated by HEAD, so that one made on Monday morning still shows the week that was worked.
history::DatedCommit report_date(Invocation& run) {
  const changes::GitProject project = find_git_project(run);
  const bool committed =
      project.repository &&
      project.repository->ask({"ls-tree", "HEAD", "--", project.repository->prefix_of(project.root) + "Assets"})
              .value_or("")
              .size() > 1;
  return committed ? history::first_parent_line(*project.repository, 1).front()
                   : history::DatedCommit{"", std::time(nullptr)};
}

int run_report(Invocation& run, const ReportOptions& options) {
  if (run.format == "site" && run.output.empty())
    throw UsageError("name the report's folder with -o DIR, or choose --format html or markdown");
  if (!run.writes_folder() && !run.output.empty()) pages::require_replaceable(run.resolve(run.output));
  history::History history = history_for_report(run, options.history);
  pages::WeeklyReport report(run.workspace(), find_git_project(run), report_date(run), std::move(history),
                             !options.no_art);
  if (run.format == "html") run.emit(report.single_file(options.pages));
  if (run.format == "markdown") run.emit(report.digest());
  if (run.format != "site") return 0;
  report.write_site(run.resolve(run.output));
  run.console.err << "Wrote " << printable(platform::to_utf8(platform::to_path(run.output) / "index.html")) << '\n';
  return 0;
}

}  // namespace

void add_report(Command& program) {
  constexpr int kMostPages = 100'000;
  const auto options = std::make_shared<ReportOptions>();
  program
      .add("report", "Write the weekly report of the whole project: trends, savings and a page for each screen",
           "drydraw report -o ui-report")
      .project()
      .common({"site", "html", "markdown"})
      .option("--history", options->history, "The history; drydraw-history.jsonl in the project by default")
      .option("--pages", options->pages, "With --format html, how many screens get a page; 20 by default", 0,
              kMostPages)
      .flag("--no-art", options->no_art, "Leave the project's images out, and draw labelled boxes")
      .run([options](Invocation& run) { return run_report(run, *options); });
}

}  // namespace drydraw::cli
