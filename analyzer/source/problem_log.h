#pragma once

#include <mutex>
#include <set>
#include <vector>

#include "models/base/error.h"

namespace drydraw {

/// The files that could not be used, gathered from all threads.
class ProblemLog {
 public:
  void add(Problem problem) {
    const std::lock_guard lock(mutex_);
    problems_.insert(std::move(problem));
  }

  void add(const std::string& file, const InputError& error) { add({file, error.line(), error.what(), error.fault()}); }

  /// Sorted by file.
  std::vector<Problem> all() const {
    const std::lock_guard lock(mutex_);
    return {problems_.begin(), problems_.end()};
  }

 private:
  mutable std::mutex mutex_;
  std::set<Problem> problems_;
};

}  // namespace drydraw
