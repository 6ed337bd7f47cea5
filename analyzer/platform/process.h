#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace drydraw::platform {

/// Another program, started from an argument vector and never through a shell. Not for sharing among threads.
class Process {
 public:
  /// The program is looked up on the PATH, and inherits the environment without the `unset` variables.
  /// Throws InputError when it cannot be started.
  Process(const std::vector<std::string>& arguments, const std::vector<std::string_view>& unset);
  /// Closes its input and output, and waits for it.
  ~Process();

  /// The most that can be written, while it is busy answering, without blocking.
  static constexpr std::size_t kPipeBytes = 4096;

  void write(std::string_view input);
  void close_input();
  /// Some of its standard output; 0 at the end.
  std::size_t read(std::span<char> into);
  /// Its exit code.
  int wait();
  /// What it wrote to standard error. Call after `wait`.
  std::string errors() const;

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace drydraw::platform
