#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <system_error>
#include <utility>

#include "tests/hostile/capped_run.h"

namespace drydraw {

namespace {

std::string read_to_end(int descriptor) {
  std::string text;
  std::array<char, 65536> buffer{};
  for (ssize_t count = 0; (count = read(descriptor, buffer.data(), buffer.size())) > 0;)
    text.append(buffer.data(), count);
  return text;
}

std::array<int, 2> private_pipe() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return ends;
}

void set_caps() {
  const auto cap = [](auto resource, rlim_t most) {
    const rlimit limit{most, most};
    setrlimit(resource, &limit);
  };
  cap(RLIMIT_CORE, 0);
  // CPU time, so that a busy machine changes nothing. The alarm ends a run that waits for ever.
  cap(RLIMIT_CPU, CappedRun::caps_memory() ? 10 : 200);
  alarm(CappedRun::caps_memory() ? 120 : 600);
  if (CappedRun::caps_memory()) cap(RLIMIT_AS, rlim_t{1} << 30U);
}

}  // namespace

bool CappedRun::caps_memory() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || defined(__APPLE__)
  return false;
#elif defined(__has_feature)
  return __has_feature(address_sanitizer) + __has_feature(thread_sanitizer) == 0;
#else
  return true;
#endif
}

CappedRun::CappedRun(const TempProject& project, std::vector<std::string> arguments,
                     const std::function<void()>& prepare)
    : errors_(std::tmpfile()) {
  arguments.insert(arguments.begin(), DRYDRAW_EXECUTABLE);
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  const std::array<int, 2> input = private_pipe();
  const std::array<int, 2> output = private_pipe();
  child_ = errors_ == nullptr ? -1 : fork();
  if (child_ < 0) throw std::system_error(errno, std::generic_category());
  // Both sides do it, since either may run first.
  setpgid(child_, 0);
  if (child_ == 0) {
    dup2(input[0], STDIN_FILENO);
    dup2(output[1], STDOUT_FILENO);
    dup2(fileno(errors_), STDERR_FILENO);
    // A test runner may ignore them, and a shell does not.
    for (const int number : {SIGINT, SIGPIPE}) static_cast<void>(std::signal(number, SIG_DFL));
    set_caps();
    if (prepare) prepare();
    if (chdir(project.root().c_str()) == 0) execv(words.front(), words.data());
    _exit(127);
  }
  close(input[0]);
  close(output[1]);
  input_ = input[1];
  output_ = output[0];
}

CappedRun::~CappedRun() {
  if (child_ != 0) {
    kill(child_, SIGKILL);
    waitpid(child_, nullptr, 0);
  }
  close(input_);
  close_output();
  static_cast<void>(std::fclose(errors_));
}

bool CappedRun::begins_output() {
  char first = 0;
  return read(output_, &first, 1) == 1;
}

void CappedRun::close_output() {
  if (output_ >= 0) close(std::exchange(output_, -1));
}

void CappedRun::interrupt() const {
  if (child_ != 0) killpg(child_, SIGINT);
}

RunResult CappedRun::finish() {
  RunResult result{.out = read_to_end(output_)};
  int status = 0;
  waitpid(std::exchange(child_, 0), &status, 0);
  result.exit_code = WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
  lseek(fileno(errors_), 0, SEEK_SET);
  result.err = read_to_end(fileno(errors_));
  return result;
}

}  // namespace drydraw
