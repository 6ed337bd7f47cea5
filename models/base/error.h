#pragma once

#include <stdexcept>
#include <string>

namespace drydraw {

/// Why a file could not be used. Code decides by this, and never by the words of a message.
enum class Fault {
  Damaged,
  LfsPointer,
  Binary,
  MergeConflict,
  Absent,
  NoMeta,
  NoGuid,
  DuplicateGuid,
  MissingPrefab,
  PrefabCycle,
  PastLimit,
};

/// Input that cannot be used. Whoever knows the file's name adds it.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, int line = 0) : InputError(Fault::Damaged, cause, line) {}
  InputError(Fault fault, const std::string& cause, int line = 0)
      : std::runtime_error(cause), line_(line), fault_(fault) {}

  /// 0 when the cause is not on one line.
  int line() const { return line_; }
  Fault fault() const { return fault_; }

 private:
  int line_;
  Fault fault_;
};

/// A file that could not be used, or only in part.
struct Problem {
  std::string file;
  int line = 0;
  std::string message;
  Fault fault = Fault::Damaged;

  auto operator<=>(const Problem&) const = default;
};

}  // namespace drydraw
