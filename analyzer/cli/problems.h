#pragma once

#include <ostream>

#include "analyzer/cli/command.h"
#include "models/base/words.h"
#include "reports/common/figures_text.h"

namespace drydraw {

/// The first few, to standard error.
inline void print_problems(Invocation& invocation, const std::vector<Problem>& problems) {
  constexpr std::ptrdiff_t kShown = 3;
  const std::ptrdiff_t count = std::ssize(problems);
  for (std::ptrdiff_t index = 0; index < std::min(count, kShown); ++index)
    invocation.console.err << "drydraw: " << printable(problem_text(problems[index])) << '\n';
  if (count > kShown)
    invocation.console.err << "drydraw: and " << counted(count - kShown, "more problem") << " with files\n";
}

}  // namespace drydraw
