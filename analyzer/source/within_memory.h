#pragma once

#include <new>

#include "models/base/error.h"

namespace drydraw {

/// Does one file's work. Running out of memory becomes that file's InputError, so that the run goes on without it.
template <class Work>
auto within_memory(Work work) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    throw InputError("needs more memory than there is");
  }
}

}  // namespace drydraw
