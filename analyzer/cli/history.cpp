#include "analyzer/history/history.h"

#include <fmt/core.h>

#include <ctime>

#include "analyzer/cli/commands.h"
#include "analyzer/history/commits.h"
#include "analyzer/history/recorder.h"
#include "analyzer/source/disk.h"
#include "analyzer/workspace/naming_file.h"
#include "reports/history/history.h"

namespace drydraw::cli {

namespace {

struct HistoryOptions {
  std::string file;
  std::string label;
  int weeks = 26;
};

/// The history file of one run.
class HistoryFile {
 public:
  HistoryFile(Invocation& invocation, const HistoryOptions& options)
      : invocation_(invocation),
        path_(options.file.empty() ? invocation.root() / history::kHistoryFile : invocation.resolve(options.file)) {
    if (invocation.options.resolutions.size() > 1) throw UsageError("a history has one resolution for each device");
    naming_file(platform::to_utf8(path_), [&] { history_ = history::read_history(path_); });
    print_problems(invocation, history_.problems);
  }

  const history::History& history() const { return history_; }

  bool lacks(const history::DatedCommit& commit) const {
    return std::ranges::any_of(invocation_.workspace().devices(), [&](const Device& device) {
      return !history_.has({.commit = commit.id, .date = history::utc_date(commit.time), .device = device.name});
    });
  }

  void add(const history::DatedCommit& commit, std::vector<history::Snapshot> snapshots) {
    for (history::Snapshot& snapshot : snapshots) {
      snapshot.commit = commit.id;
      snapshot.date = history::utc_date(commit.time);
      if (!history_.has(snapshot)) added_.push_back(std::move(snapshot));
    }
  }

  /// Says what was added, or in JSON gives the whole history.
  int save(std::string_view when_nothing_is_new) {
    invocation_.lock_project();
    naming_file(platform::to_utf8(path_), [&] { history::append_history(path_, added_); });
    if (invocation_.format == "json")
      invocation_.emit(history::history_json(history::read_history(path_).snapshots, history_.problems));
    else if (added_.empty())
      invocation_.emit(fmt::format("{}\n", when_nothing_is_new));
    else
      invocation_.emit(fmt::format("{}Added {} to {}.\n", history::history_text(added_, invocation_.terminal()),
                                   counted(std::ssize(added_), "snapshot"),
                                   printable(platform::to_utf8(path_.filename()))));
    return 0;
  }

 private:
  Invocation& invocation_;
  std::filesystem::path path_;
  history::History history_;
  std::vector<history::Snapshot> added_;
};

bool holds_project(const changes::GitProject& project, const std::string& commit) {
  return project.repository &&
         project.repository->ask({"rev-parse", "--verify", "--quiet",
                                  commit + ':' + project.repository->prefix_of(project.root) + "Assets"});
}

int record_history(Invocation& invocation, const HistoryOptions& options) {
  HistoryFile file(invocation, options);
  const changes::GitProject project = find_git_project(invocation);
  const bool from_git = options.label.empty() && holds_project(project, "HEAD");
  const history::DatedCommit commit = from_git ? history::first_parent_line(*project.repository, 1).front()
                                               : history::DatedCommit{options.label, std::time(nullptr)};
  if (file.lacks(commit)) {
    history::Recorder recorder(invocation.workspace());
    file.add(commit, from_git ? recorder.take(project.at(commit.id)) : recorder.take_working_tree());
    print_problems(invocation, recorder.problems());
  }
  return file.save(commit.id.empty() ? "Today is already recorded; `--label` adds another snapshot."
                                     : "This commit is already recorded.");
}

int backfill_history(Invocation& invocation, const HistoryOptions& options) {
  const changes::GitProject project = require_git_project(invocation, "`drydraw history record` works anywhere");
  if (!project.repository->find_commit("HEAD")) throw UsageError("the repository has no commit yet");
  if (project.repository->ask({"rev-parse", "--is-shallow-repository"}) == "true")
    invocation.console.err
        << "This clone is shallow, so older weeks may be left out. `git fetch --unshallow` gets them.\n";
  HistoryFile file(invocation, options);
  const std::vector<history::DatedCommit> commits =
      history::last_of_each_week(history::first_parent_line(*project.repository), options.weeks, std::time(nullptr));
  const Workspace& workspace = invocation.workspace();
  history::Recorder recorder(workspace);
  for (std::size_t index = 0; index < commits.size(); ++index) {
    if (file.lacks(commits[index]) && holds_project(project, commits[index].id))
      file.add(commits[index], recorder.take(project.at(commits[index].id)));
    if (workspace.on_progress) workspace.on_progress(index + 1, commits.size());
  }
  return file.save(commits.empty() ? fmt::format("There is no commit in the past {}.", counted(options.weeks, "week"))
                                   : "These weeks are already recorded.");
}

int show_history(Invocation& invocation, const HistoryOptions& options) {
  const HistoryFile file(invocation, options);
  std::vector<history::Snapshot> snapshots = file.history().snapshots;
  if (!invocation.options.devices.empty() || invocation.options.platform) {
    std::erase_if(snapshots, [&](const history::Snapshot& snapshot) {
      return std::ranges::count(invocation.workspace().devices(), snapshot.device, &Device::name) == 0;
    });
  }
  if (invocation.format == "json")
    invocation.emit(history::history_json(snapshots, file.history().problems));
  else
    invocation.emit(invocation.format == "csv" ? history::history_csv(snapshots)
                                               : history::history_text(snapshots, invocation.terminal()));
  return 0;
}

}  // namespace

void add_history(Command& program) {
  constexpr int kMostWeeks = 5200;
  const auto options = std::make_shared<HistoryOptions>();
  Command history =
      program.add("history", "Keep the figures of past commits, for trends", "drydraw history backfill --weeks 26");
  const auto add = [&](const std::string& name, const std::string& help, const std::vector<std::string>& formats) {
    return history.add(name, help, "drydraw history " + name + (name == "backfill" ? " --weeks 26" : ""))
        .project()
        .common(formats)
        .option("--file", options->file, "The history; drydraw-history.jsonl in the project by default");
  };
  add("record", "Add a snapshot of HEAD, or outside git of the files on disk", {"text", "json"})
      .option("--label", options->label, "Record the files on disk under this name, such as a changelist number")
      .run([options](Invocation& invocation) { return record_history(invocation, *options); });
  add("backfill", "Add the last commit of each past week, without touching the checkout", {"text", "json"})
      .option("--weeks", options->weeks, "How many weeks, this one included; 26 by default", 1, kMostWeeks)
      .run([options](Invocation& invocation) { return backfill_history(invocation, *options); });
  add("show", "Print the totals of each snapshot", {"text", "json", "csv"}).run([options](Invocation& invocation) {
    return show_history(invocation, *options);
  });
}

}  // namespace drydraw::cli
