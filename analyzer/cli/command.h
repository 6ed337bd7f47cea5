#pragma once

#include <iosfwd>

#include "analyzer/platform/folder_lock.h"
#include "analyzer/workspace/workspace.h"
#include "reports/common/terminal.h"
#include "reports/usage/command_help.h"
namespace CLI {  // NOLINT(readability-identifier-naming): the library's name.
class App;
}

namespace drydraw::cli {

/// Where a run writes. Tests run commands in process, with string streams.
struct Console {
  std::ostream& out;
  std::ostream& err;
  /// The current folder.
  std::filesystem::path folder;
  /// Of `out`.
  Terminal terminal;
  /// `err` is a terminal, where a progress line can be redrawn.
  bool shows_progress = false;
  /// The process ends with the run, so memory need not be freed piece by piece.
  bool is_whole_process = false;
};

/// One run of a command, after its common options are parsed.
class Invocation {
 public:
  explicit Invocation(Console& console_in) : console(console_in) {}
  Invocation(const Invocation&) = delete;
  Invocation& operator=(const Invocation&) = delete;
  ~Invocation();

  Console& console;
  /// The PATH or FILE arguments, as typed.
  std::vector<std::string> arguments;
  std::string format;
  /// `-o`, as typed.
  std::string output;
  WorkspaceOptions options;
  bool no_cache = false;
  bool timings = false;
  /// Every value on the command line but that of `-o`. Some name the files that are read.
  std::vector<std::string> values;
  /// Whether `-o` names a folder.
  bool writes_folder() const { return format == "site"; }

  /// Runs a command's action, and reports its phases if asked to.
  int perform(const std::function<int(Invocation&)>& action);

  /// The project root. Throws UsageError when there is none, unless the first argument is a file, whose folder then
  /// serves.
  const std::filesystem::path& root();
  /// The arguments relative to the root; a declared screen's name stays as it is.
  std::vector<std::string> paths();
  /// The working tree, with a progress line on long runs.
  const Workspace& workspace();
  /// The same options over another state of the files.
  std::unique_ptr<Workspace> open(std::shared_ptr<const Source> source);
  /// The screen that the first argument names. Throws UsageError when it cannot be read.
  LoadedScreen load_argument();

  /// Waits until no other drydraw is writing to the project, and keeps them out until the run ends.
  void lock_project();

  /// No colour when the result goes to a file.
  Terminal terminal() const { return output.empty() ? console.terminal : Terminal{}; }
  std::filesystem::path resolve(const std::string& typed) const;
  /// Throws UsageError when it cannot be read.
  std::string read_named_file(const std::string& typed) const;
  /// Writes the result to `-o`, atomically, or to standard output.
  void emit(std::string_view result);

 private:
  std::optional<std::filesystem::path> root_;
  std::unique_ptr<Workspace> workspace_;
  std::optional<platform::FolderLock> lock_;
};

/// Declares one command. It keeps CLI11, which is slow to compile, out of the commands' own files.
class Command {
 public:
  Command(CLI::App& app, Invocation& invocation, int& exit_code)
      : app_(&app), invocation_(&invocation), exit_code_(&exit_code) {}

  /// `example` is shown in the help.
  Command add(const std::string& name, const std::string& help, const std::string& example);
  /// Any number of PATH arguments.
  Command& paths() { return words("PATH", "Files or folders (default: the whole project)"); }
  /// A PATH that only says which project is meant.
  Command& project() { return words("PATH", "A folder of the project (default: the current folder)"); }
  /// Any number of arguments.
  Command& words(const std::string& name, const std::string& help);
  /// Exactly one argument, out of a few.
  Command& choice(const std::string& name, const std::string& help, const std::vector<std::string>& choices);
  /// Exactly one FILE argument.
  Command& file();
  /// `-o` alone.
  Command& output();
  /// `--format`, whose default is the first, `-o`, and the other common options.
  Command& common(const std::vector<std::string>& formats);
  /// The variables must outlive the run: keep them in a shared_ptr that the action captures.
  Command& flag(const std::string& name, bool& value, const std::string& help);
  Command& option(const std::string& name, std::string& value, const std::string& help,
                  const std::vector<std::string>& choices = {});
  Command& option(const std::string& name, int& value, const std::string& help, int min, int max);
  Command& option(const std::string& name, std::vector<std::string>& values, const std::string& help);
  /// The action returns the exit code.
  void run(std::function<int(Invocation&)> action);

  /// This command and those below it, as declared so far.
  usage::ProgramHelp describe() const;

 private:
  CLI::App* app_;
  Invocation* invocation_;
  int* exit_code_;
};

/// The whole program. `arguments` leaves out its name.
int run_drydraw(std::vector<std::string> arguments, Console& console);

}  // namespace drydraw::cli
