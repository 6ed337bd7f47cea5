#include <fmt/core.h>

#include <ostream>

#include "analyzer/cli/command.h"
#include "analyzer/cli/commands.h"
#include "analyzer/platform/system.h"
#include "analyzer/source/disk.h"
#include "analyzer/source/working_tree.h"
#include "analyzer/unity/project.h"
#include "analyzer/workspace/naming_file.h"
#include "analyzer/workspace/project_root.h"

namespace drydraw::cli {

namespace fs = std::filesystem;

namespace {

/// Appears only once a run has lasted long enough to be noticed, and leaves nothing behind.
class ProgressLine {
 public:
  explicit ProgressLine(std::ostream& stream) : stream_(stream) {}

  void update(std::size_t done, std::size_t total) {
    using namespace std::chrono_literals;
    const std::lock_guard lock(mutex_);
    if (done == total && std::exchange(shown_, false)) stream_ << "\r\x1b[K" << std::flush;
    if (done == total || Clock::now() - last_ < (shown_ ? 100ms : 500ms)) return;
    stream_ << fmt::format("\rReading {} of {} files", done, total) << std::flush;
    shown_ = true;
    last_ = Clock::now();
  }

 private:
  using Clock = std::chrono::steady_clock;
  std::ostream& stream_;
  std::mutex mutex_;
  Clock::time_point last_ = Clock::now();
  bool shown_ = false;
};

bool is_there(const fs::path& path) {
  std::error_code error;
  return fs::exists(path, error);
}

}  // namespace

Invocation::~Invocation() {
  if (!workspace_ || !console.is_whole_process) return;
  workspace_->project().images().save();
  // Still reachable, for leak checkers.
  [[maybe_unused]] static const Workspace* volatile kept = workspace_.release();
}

int Invocation::perform(const std::function<int(Invocation&)>& action) {
  require_safe_output(*this);
  if (!timings) return action(*this);
  const auto start = std::chrono::steady_clock::now();
  start_timings();
  const int exit_code = action(*this);
  console.err << timings_text(stop_timings(), std::chrono::steady_clock::now() - start);
  return exit_code;
}

fs::path Invocation::resolve(const std::string& typed) const {
  std::string forward = typed;
  if (!is_there(console.folder / platform::to_path(typed))) std::ranges::replace(forward, '\\', '/');
  const fs::path path = platform::stored_spelling((console.folder / platform::to_path(forward)).lexically_normal());
  return path.has_filename() ? path : path.parent_path();
}

const fs::path& Invocation::root() {
  if (root_) return *root_;
  const bool named = !arguments.empty() && is_there(resolve(arguments.front()));
  const fs::path start = named ? resolve(arguments.front()) : console.folder;
  root_ = find_project_root(start);
  if (!root_ && named && !fs::is_directory(start)) {
    root_ = start.parent_path();
    no_cache = true;
  }
  if (!root_ && !named && !arguments.empty()) root_ = find_project_root(resolve(arguments.front()));
  if (!root_ && !named && !arguments.empty())
    throw UsageError(fmt::format("there is no '{}', and no Unity project here", arguments.front()));
  if (!root_)
    throw UsageError(fmt::format("found no Unity project (a folder with Assets in it) in, above or below {}",
                                 platform::to_utf8(start)));
  return *root_;
}

std::vector<std::string> Invocation::paths() {
  std::vector<std::string> result;
  for (const std::string& typed : arguments) {
    const fs::path path = resolve(typed);
    if (path.root_name() != root().root_name() && is_there(path))
      throw UsageError(fmt::format("'{}' is on another drive than the project {}", typed, platform::to_utf8(root())));
    std::string relative = platform::to_utf8(path.lexically_relative(root()));
    const bool holds_project =
        !relative.empty() && !platform::to_utf8(root().lexically_relative(path)).starts_with("..");
    // What is not there from here may be a declared screen, or a path from the project root.
    if (!is_there(path) && platform::to_path(typed).is_relative() &&
        !is_there(path.parent_path() / (platform::to_utf8(path.filename()) + ".meta"))) {
      relative = typed;
      std::ranges::replace(relative, '\\', '/');
    }
    if (holds_project) return {};
    result.push_back(std::move(relative));
  }
  return result;
}

std::unique_ptr<Workspace> Invocation::open(std::shared_ptr<const Source> source) {
  WorkspaceOptions own = options;
  own.cache_folder = root() / "Library" / "drydraw";
  if (no_cache) own.cache_folder.clear();
  auto workspace = std::make_unique<Workspace>(std::move(source), std::move(own));
  if (console.shows_progress) {
    workspace->on_progress = [line = std::make_shared<ProgressLine>(console.err)](std::size_t done, std::size_t total) {
      line->update(done, total);
    };
  }
  return workspace;
}

void Invocation::lock_project() {
  if (!lock_)
    lock_.emplace(root(), [&] {
      console.err << "drydraw: waiting for another run that is writing to this project" << std::endl;
    });
}

const Workspace& Invocation::workspace() {
  if (!workspace_) workspace_ = open(std::make_shared<WorkingTree>(root()));
  return *workspace_;
}

LoadedScreen Invocation::load_argument() {
  const std::vector<std::string> named = paths();
  const std::vector<std::string> names = named.empty() ? named : workspace().screen_names({named.front()});
  if (names.size() != 1 || !equal_ignoring_case(names.front(), named.front())) {
    throw UsageError(fmt::format("'{}' is {}", arguments.front(),
                                 !named.empty() && workspace().is_excluded(named.front())
                                     ? "excluded in drydraw.yaml"
                                     : "not a prefab, a scene, an XML hierarchy or a declared screen"));
  }
  return naming_file(names.front(), [&] { return workspace().load(names.front()); });
}

std::string Invocation::read_named_file(const std::string& typed) const {
  return naming_file(typed, [&] {
    std::optional<std::string> text = read_file(resolve(typed));
    if (!text) throw InputError("there is no such file");
    return std::move(*text);
  });
}

void Invocation::emit(std::string_view result) {
  const Timed timed(Phase::Output);
  if (output.empty() || output == "-") {
    if (!(console.out << result << std::flush)) throw UsageError("the result could not be written");
    return;
  }
  naming_file(output, [&] { write_file(resolve(output), result); });
}

}  // namespace drydraw::cli
