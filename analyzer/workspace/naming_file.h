#pragma once

#include "analyzer/workspace/workspace.h"

namespace drydraw {

/// For a file that the run cannot do without: an InputError of `action` ends the run, with the file's name and line.
template <class Action>
decltype(auto) naming_file(std::string_view file, Action action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw UsageError(std::string(file), error);
  }
}

}  // namespace drydraw
