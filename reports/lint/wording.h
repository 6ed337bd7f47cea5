#pragma once

#include "models/lint/result.h"

// What the formats of `lint` say alike.

namespace drydraw::lint {

/// A screen's file name, or a declared screen's name, with its device when several are checked.
std::string screen_label(std::string_view file, std::string_view device);
/// The finding with its screen, cause and suggestion: a few lines that stand alone.
std::string full_message(const LintFinding& finding);
/// "2 errors and 1 warning, new or worse, in 14 screens".
std::string lint_summary(const LintResult& result);

/// What a code host should point at.
struct HostPlace {
  /// From the top of the repository.
  std::string path;
  int line = 1;
};
HostPlace host_place(const LintResult& result, const LintFinding& finding);

}  // namespace drydraw::lint
