#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <mutex>
#include <system_error>

#include "analyzer/platform/process.h"
#include "models/base/error.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): not every system declares it.

namespace drydraw::platform {

namespace {

class Descriptor {
 public:
  Descriptor() = default;
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  void take(int number) {
    number_ = number;
    fcntl(number, F_SETFD, FD_CLOEXEC);
  }
  void close() {
    if (number_ >= 0) ::close(number_);
    number_ = -1;
  }
  int get() const { return number_; }

 private:
  int number_ = -1;
};

struct Pipe {
  Descriptor from;
  Descriptor to;

  void open() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw InputError("cannot be started: " + std::generic_category().message(errno));
    from.take(ends[0]);
    to.take(ends[1]);
  }
};

template <class Call>
auto uninterrupted(Call call) {
  auto result = call();
  while (result < 0 && errno == EINTR) result = call();
  return result;
}

std::vector<char*> environment_without(const std::vector<std::string_view>& unset) {
  std::vector<char*> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    const std::string_view text = *variable;
    if (std::ranges::count(unset, text.substr(0, text.find('='))) == 0) variables.push_back(*variable);
  }
  variables.push_back(nullptr);
  return variables;
}

}  // namespace

struct Process::Handles {
  /// Its reading end stays open here too, so that writing to a dead program cannot raise SIGPIPE.
  Pipe input;
  Pipe output;
  /// A nameless file, which cannot fill up and block the program as a pipe would.
  Descriptor errors;
  pid_t id = 0;
  int exit_code = -1;
};

Process::Process(const std::vector<std::string>& arguments, const std::vector<std::string_view>& unset)
    : handles_(std::make_unique<Handles>()) {
  // Another thread's program must not inherit a pipe before it is marked close-on-exec.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  handles_->input.open();
  handles_->output.open();
  if (std::FILE* errors = std::tmpfile()) {
    handles_->errors.take(dup(fileno(errors)));
    static_cast<void>(std::fclose(errors));
  }
  std::vector<std::string> words = arguments;
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, handles_->input.from.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, handles_->output.to.get(), STDOUT_FILENO);
  if (handles_->errors.get() >= 0) posix_spawn_file_actions_adddup2(&actions, handles_->errors.get(), STDERR_FILENO);
  const int error = posix_spawnp(&handles_->id, pointers.front(), &actions, nullptr, pointers.data(),
                                 environment_without(unset).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw InputError("cannot be started: " + std::generic_category().message(error));
  handles_->output.to.close();
}

Process::~Process() { wait(); }

void Process::write(std::string_view input) {
  while (!input.empty()) {
    const ssize_t count = uninterrupted([&] { return ::write(handles_->input.to.get(), input.data(), input.size()); });
    if (count <= 0) return;  // The missing answer reports it.
    input.remove_prefix(count);
  }
}

void Process::close_input() { handles_->input.to.close(); }

std::size_t Process::read(std::span<char> into) {
  return std::max<ssize_t>(
      0, uninterrupted([&] { return ::read(handles_->output.from.get(), into.data(), into.size()); }));
}

int Process::wait() {
  close_input();
  handles_->output.from.close();
  int status = 0;
  if (handles_->id != 0 && uninterrupted([&] { return waitpid(handles_->id, &status, 0); }) > 0 && WIFEXITED(status))
    handles_->exit_code = WEXITSTATUS(status);
  handles_->id = 0;
  return handles_->exit_code;
}

std::string Process::errors() const {
  std::string text(kPipeBytes, '\0');
  text.resize(std::max<ssize_t>(0, pread(handles_->errors.get(), text.data(), text.size(), 0)));
  return text;
}

}  // namespace drydraw::platform
