#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

#include "analyzer/platform/heap.h"

namespace drydraw {

void prepare_heap() {
#ifdef __GLIBC__
  constexpr int kLargePage = 2 << 20;
  constexpr int kStep = 30 * kLargePage;
  [[maybe_unused]] static const int kTuned = mallopt(M_TOP_PAD, kStep) + mallopt(M_MMAP_THRESHOLD, 2 * kLargePage);
  // A block of this size comes from the top of the thread's heap, and so shows where the heap will grow.
  char* top = static_cast<char*>(std::malloc(kLargePage));
  if (top != nullptr)
    madvise(top + kLargePage - reinterpret_cast<std::uintptr_t>(top) % kLargePage, kStep - 2 * kLargePage,
            MADV_HUGEPAGE);
  std::free(top);
#endif
}

}  // namespace drydraw
