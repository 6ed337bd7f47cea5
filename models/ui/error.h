#pragma once

#include <stdexcept>
#include <string>

namespace drydraw {

/// Input that cannot be used. Whoever knows the file's name adds it.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, int line = 0) : std::runtime_error(cause), line_(line) {}

  /// 0 when the cause is not on one line.
  int line() const { return line_; }

 private:
  int line_;
};

/// A file that could not be used, or only in part.
struct Problem {
  std::string file;
  int line = 0;
  std::string message;

  auto operator<=>(const Problem&) const = default;
};

}  // namespace drydraw
