#pragma once

#include <cstdio>

#include "tests/support/temp_project.h"

namespace drydraw {

/// The real executable, running in a project under caps on memory and CPU time, which guard against runaways.
class CappedRun {
 public:
  /// Whether the address space is capped at 1 GiB. The sanitizers reserve far more, and macOS has no such cap.
  static bool caps_memory();

  /// `prepare` runs in the child, once its streams are set up. Its input is a pipe that stays empty.
  CappedRun(const TempProject& project, std::vector<std::string> arguments, const std::function<void()>& prepare = {});
  CappedRun(const CappedRun&) = delete;
  CappedRun& operator=(const CappedRun&) = delete;
  ~CappedRun();

  /// Waits for the first byte of its output.
  bool begins_output();
  void close_output();
  /// As Ctrl-C does, to it and to what it started.
  void interrupt() const;
  /// Reads its output to the end. An end by a signal gives the signal's number, negated, as the exit code.
  RunResult finish();

 private:
  int child_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::FILE* errors_;
};

}  // namespace drydraw
